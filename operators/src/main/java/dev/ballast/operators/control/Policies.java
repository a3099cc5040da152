package dev.ballast.operators.control;

import dev.ballast.state.config.Section;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which policy a target has, and which runs beside it.
 *
 * @param adaptive whether its own is {@code adaptive}, and not the thresholds of its kind
 * @param shadow the name of the other one, if that runs in shadow
 */
record Policies(boolean adaptive, @Nullable String shadow) {

    /**
     * An entry that names no policy is {@code adaptive}, unless it sets a threshold. A key that no policy of the
     * target would read is refused, as its author expects it to do something.
     */
    static <E extends Enum<E>> Policies read(
            Section target, E thresholds, E adaptive, List<String> thresholdKeys, List<String> objectiveKeys) {
        Class<E> names = adaptive.getDeclaringClass();
        Optional<E> shadow = target.choice("shadow", names);
        boolean tuned = thresholdKeys.stream().anyMatch(target::has);
        E own = target.choice("policy", names)
                .orElse(tuned || shadow.equals(Optional.of(adaptive)) ? thresholds : adaptive);
        if (shadow.equals(Optional.of(own))) {
            throw target.problem(
                    "shadow", "is the target's own policy; accepted: the other of " + Section.spellings(names));
        }
        if (shadow.isEmpty()) {
            E other = own == adaptive ? thresholds : adaptive;
            for (String key : own == adaptive ? thresholdKeys : objectiveKeys) {
                if (target.has(key)) {
                    throw target.problem(
                            key,
                            "is for the " + Section.spelling(other) + " policy, and this target has "
                                    + Section.spelling(own));
                }
            }
        }
        return new Policies(own == adaptive, shadow.map(Section::spelling).orElse(null));
    }

    /** The function is told whether the shadow is {@code adaptive}. */
    @Nullable
    Shadow shadow(Function<Boolean, TargetRules> rules) {
        return shadow == null ? null : new Shadow(shadow, rules.apply(!adaptive));
    }
}
