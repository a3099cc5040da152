package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Move;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.model.Tiers;
import dev.ballast.state.Words;
import dev.ballast.state.placement.Relocation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every rule, judged on a layout as it stands at the time of asking. */
public final class Rules {
    /** The rules whose refusal no other move can lift. */
    private static final Set<Class<? extends Rule>> LASTING = Set.of(
            Pin.class,
            Hold.class,
            IndexOverride.class,
            Departure.class,
            NoReturn.class,
            Filters.class,
            TierPreference.class,
            SameTier.class,
            NodeVersion.class);

    private final Layout layout;
    private final List<Tier> tiers;
    private final List<Awareness> awareness;
    private final DiskSpace disk;
    private final ShardLimit shardLimit;
    private final CountBand band;
    private final Rule[] all;

    private Rules(Layout layout, boolean balancing) {
        this.layout = layout;
        tiers = Tiers.of(layout);
        awareness = layout.settings().list("awareness.attributes").stream()
                .map(attribute -> new Awareness(layout, attribute))
                .toList();
        disk = new DiskSpace(layout);
        shardLimit = new ShardLimit(layout);
        band = new CountBand(layout, tiers);
        // The first rule to refuse gives the reason, so those about the copy itself come first.
        List<Rule> rules = new ArrayList<>();
        rules.add(new Hold(layout));
        rules.add(new IndexOverride(layout));
        rules.add(new Departure(layout));
        rules.add(new SameShard(layout));
        rules.add(new NoReturn(layout));
        rules.addAll(awareness);
        rules.add(disk);
        rules.add(new Filters(layout));
        rules.add(new TierPreference(layout));
        rules.add(new SameTier(layout, tiers));
        rules.add(new NodeVersion(layout));
        rules.add(new SourceReserve(layout));
        rules.add(shardLimit);
        if (balancing) {
            rules.add(0, new Pin(layout, tiers));
            rules.add(band);
        }
        all = rules.toArray(Rule[]::new);
    }

    /** Throws {@link IllegalArgumentException} if a setting has a value that no cluster would accept. */
    public static Rules of(Layout layout) {
        return new Rules(layout, true);
    }

    /** For moves that are not made for balance, or that a plan has already justified. */
    public static Rules withoutPinsAndBand(Layout layout) {
        return new Rules(layout, false);
    }

    public boolean allows(int copy, int to) {
        return objector(copy, to) == null;
    }

    /** Why a move is refused, as a clause; empty if it is legal. */
    public Optional<String> refusal(int copy, int to) {
        return Optional.ofNullable(objector(copy, to)).map(rule -> Words.line(rule.refusal(copy, to)));
    }

    /** Also refuses a move whose copy or target is gone. */
    public Optional<String> refusal(Relocation relocation) {
        Optional<Move> move = layout.find(relocation);
        if (move.isPresent()) {
            return refusal(move.get().copy(), move.get().to());
        }
        return Optional.of(
                layout.nodeNamed(relocation.to()) == Layout.NOWHERE
                        ? relocation.to() + " is not in the cluster"
                        : relocation.from() + " does not hold this shard");
    }

    /** False if the copy can go nowhere, whatever else moves. */
    public boolean movable(int copy) {
        for (Rule rule : all) {
            if (rule.fixes(copy)) {
                return false;
            }
        }
        return true;
    }

    /** False if the move is refused whatever else moves first. */
    public boolean couldAllow(int copy, int to) {
        return Arrays.stream(all).allMatch(rule -> !LASTING.contains(rule.getClass()) || rule.allows(copy, to));
    }

    public Layout layout() {
        return layout;
    }

    public List<Tier> tiers() {
        return tiers;
    }

    public List<Awareness> awareness() {
        return awareness;
    }

    public DiskSpace disk() {
        return disk;
    }

    public ShardLimit shardLimit() {
        return shardLimit;
    }

    public CountBand band() {
        return band;
    }

    private @Nullable Rule objector(int copy, int to) {
        for (Rule rule : all) {
            if (!rule.allows(copy, to)) {
                return rule;
            }
        }
        return null;
    }
}
