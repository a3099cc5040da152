package dev.ballast.jobs.config;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.kube.ResourceRef;
import dev.ballast.clients.webhook.Webhook;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.operators.control.TierRules;
import dev.ballast.operators.policy.Ladder;
import dev.ballast.operators.policy.TierSettings;
import dev.ballast.sinks.act.Actuator;
import dev.ballast.sinks.act.NodeSizes;
import dev.ballast.sinks.act.TierActuator;
import dev.ballast.state.config.Section;
import dev.ballast.state.placement.DataTier;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One search tier.
 *
 * @param key where it stands in the file, for messages
 */
public record TierConfig(
        String key,
        DataTier tier,
        TierRules rules,
        @Nullable Endpoint endpoint,
        @Nullable String zoneAttribute,
        @Nullable ResourceRef kubernetes,
        @Nullable Webhook webhook)
        implements Serializable {

    static TierConfig read(
            String key,
            DataTier tier,
            Section section,
            @Nullable Endpoint endpoint,
            @Nullable String zoneAttribute,
            @Nullable String placer) {
        if (tier != DataTier.WRITE) {
            TargetRules.Permission.refusePlace(section);
        }
        TierRules rules = TierRules.read(section).placedBy(placer);
        ResourceRef kubernetes = section.has("kubernetes") ? ResourceRef.read(section.section("kubernetes")) : null;
        Webhook webhook = section.has("webhook") ? Webhook.read(section.section("webhook")) : null;
        if (kubernetes != null && webhook != null) {
            throw section.problem("webhook", "cannot be given with kubernetes; choose one");
        }
        if (kubernetes != null
                && kubernetes.kind() == ResourceRef.Kind.STATEFULSET
                && rules.policy().storage() == TierSettings.Storage.REMOTE
                && rules.policy().ladder().memoryGb().size() > 1) {
            throw section.problem(
                    "ladder.memory_gb", "must list just the StatefulSet's one node size, as only its count can change");
        }
        return new TierConfig(key, tier, rules, endpoint, zoneAttribute, kubernetes, webhook);
    }

    public Optional<Actuator> openActuator() {
        if (endpoint == null) {
            return Optional.empty();
        }
        Ladder ladder = rules.policy().ladder();
        NodeSizes sizes = new NodeSizes(ladder.gbPerCore(), ladder.diskGbPerGb());
        if (kubernetes != null) {
            return Optional.of(TierActuator.onKubernetes(endpoint, kubernetes, sizes));
        }
        return webhook == null ? Optional.empty() : Optional.of(TierActuator.byWebhook(endpoint, tier, webhook, sizes));
    }
}
