package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Settings;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.DataTier;
import java.util.Optional;

/** The three limits on a node's disk. */
enum Watermark {
    LOW("85%", 200),
    HIGH("90%", 150),
    FLOOD_STAGE("95%", 100);

    private static final Version FIRST_WITH_HEADROOM = Version.of("8.5.0");

    private final String standard;
    private final long standardHeadroom;

    Watermark(String standard, int headroomGb) {
        this.standard = standard;
        standardHeadroom = headroomGb * Units.GB;
    }

    /** The bytes that may be in use, by node. That is the whole disk if it is a frozen node's cache, or the thresholds are off. */
    double[] limits(Layout layout) {
        Settings settings = layout.settings();
        boolean enabled = settings.flag("disk.threshold_enabled", true);
        return layout.snapshot().nodes().stream()
                .mapToDouble(
                        node -> enabled && !DataTier.frozen(node) ? limit(settings, node) : (double) node.diskBytes())
                .toArray();
    }

    private double limit(Settings settings, DataNode node) {
        double share = settings.parsed(key(), text -> share(text, node)).orElseGet(() -> share(standard, node));
        double limit = share * (double) node.diskBytes();
        return headroom(settings, node)
                .map(free -> Math.max(limit, (double) (node.diskBytes() - free)))
                .orElse(limit);
    }

    /** The most free space that is asked of a large disk. OpenSearch has no such cap, so an unknown version gets none. */
    private Optional<Long> headroom(Settings settings, DataNode node) {
        Optional<String> mark = settings.text(key());
        Optional<String> given = settings.text(key() + ".max_headroom");
        if (given.isEmpty()) {
            boolean capped = mark.isEmpty() && !Version.of(node.version()).olderThan(FIRST_WITH_HEADROOM);
            return capped ? Optional.of(standardHeadroom) : Optional.empty();
        }
        // A cluster may list the default headroom although a changed watermark has switched it off.
        boolean changed = !mark.orElse(standard).equals(standard);
        return given.flatMap(Units::bytes).filter(free -> !changed || free != standardHeadroom);
    }

    private String key() {
        return "disk.watermark." + Words.code(this);
    }

    private static double share(String text, DataNode node) {
        double share = Units.watermark(text, node.diskBytes());
        Require.that(share >= 0 && share <= 1, "a watermark is a share of the disk");
        return share;
    }
}
