package dev.ballast.clients.kube;

import dev.ballast.state.config.Section;
import java.util.regex.Pattern;

/**
 * Where a resource is on an API server.
 *
 * @param name empty for all the resources of a kind
 */
public record KubePath(String group, String version, String namespace, String plural, String name) {
    private static final Pattern NAME = Pattern.compile("[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?");

    static String readName(Section section, String key) {
        String accepted = "a Kubernetes name of lower-case letters, digits, '-' and '.'";
        String name = section.requiredText(key, accepted);
        if (!NAME.matcher(name).matches()) {
            throw section.wrong(key, name, accepted);
        }
        return name;
    }

    public String url() {
        return "/apis/" + group + "/" + version + "/namespaces/" + namespace + "/" + kindAndName();
    }

    private String kindAndName() {
        return plural + (name.isEmpty() ? "" : "/" + name);
    }

    @Override
    public String toString() {
        return kindAndName() + " in " + namespace;
    }
}
