package dev.ballast.state.placement;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.ballast.state.Require;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What placement needs to know of an index.
 *
 * @param settings those that bear on allocation, under their own flat names
 * @param writeIndex whether an alias or a data stream sends its writes here
 * @param busy what ILM or ISM is doing to it, or is about to, as a clause; its copies are then left alone
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record IndexInfo(
        String name,
        Map<String, String> settings,
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean writeIndex,
        @Nullable String busy) {
    public IndexInfo {
        Require.name("name", name);
        settings = requireNonNullElse(settings, Map.of());
    }
}
