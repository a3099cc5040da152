package dev.ballast.placement.rules;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Settings;
import dev.ballast.state.placement.DataNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The target is in the first of the index's preferred tiers that has nodes. */
final class TierPreference implements Rule {

    private final Layout layout;
    private final String[] roles;

    TierPreference(Layout layout) {
        this.layout = layout;
        Map<List<String>, String> known = new HashMap<>();
        roles = layout.shards().indices().stream()
                .map(index -> Settings.ofIndex(index.settings()).list("include._tier_preference"))
                .map(preference -> known.computeIfAbsent(preference, this::choose))
                .toArray(String[]::new);
    }

    @Override
    public boolean allows(int copy, int to) {
        String role = roles[layout.shards().indexOf(copy)];
        return role.isEmpty() || serves(layout.node(to), role);
    }

    @Override
    public String refusal(int copy, int to) {
        return "the index belongs on " + roles[layout.shards().indexOf(copy)] + " nodes, and "
                + layout.node(to).name() + " is not one";
    }

    /** Empty for no preference. If no listed tier has nodes, the first stands, and so no node will do. */
    private String choose(List<String> preference) {
        return preference.stream()
                .filter(role -> layout.snapshot().nodes().stream().anyMatch(node -> serves(node, role)))
                .findFirst()
                .orElse(preference.isEmpty() ? "" : preference.get(0));
    }

    private static boolean serves(DataNode node, String role) {
        return node.roles().contains("data") || node.roles().contains(role);
    }
}
