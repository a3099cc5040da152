package dev.ballast.clients.flink;

import dev.ballast.clients.Endpoint;
import dev.ballast.clients.RemoteException;
import dev.ballast.clients.Urls;
import dev.ballast.clients.kube.JobResource;
import dev.ballast.clients.kube.JobSelector;
import dev.ballast.state.Words;
import dev.ballast.state.config.Glob;
import dev.ballast.state.config.Section;
import java.io.Serializable;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where the jobs of one entry are found.
 *
 * @param key the entry's name or pattern
 * @param names the name or pattern of its Flink jobs, or of its resources
 * @param url in which a resource's cluster fills {@code {name}} and {@code {namespace}}
 */
public record JobSource(
        String key,
        String names,
        String url,
        Endpoint endpoint,
        @Nullable JobSelector kubernetes) implements Serializable {
    /** The service that the operator and native Kubernetes give a cluster. */
    private static final String USUAL_URL = "http://{name}-rest.{namespace}:8081";

    private static final Pattern DNS_LABEL = Pattern.compile("[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?");
    private static final int MOST_NAME_CHARACTERS = 150;

    public static Optional<JobSource> read(String key, Section entry) {
        String usualNames = key.substring(prefix(key).length());
        if (entry.has("kubernetes")) {
            Section section = entry.section("kubernetes");
            JobSelector selector = JobSelector.read(section);
            String url = entry.text("url").orElse(USUAL_URL);
            Endpoint endpoint =
                    Endpoint.read(entry, List.of(Urls.parse(entry, "url", filled(url, "name", "namespace"))));
            if (Glob.isPattern(key) && selector.kind() != JobSelector.Kind.FLINKSESSIONJOB && !url.contains("{name}")) {
                throw entry.problem(
                        "url", "must have {name} in it, as each of a pattern's resources is a cluster of its own");
            }
            String names =
                    section.text("name").orElse(selector.labels().isEmpty() || Glob.isPattern(key) ? usualNames : "*");
            return Optional.of(new JobSource(key, names, url, endpoint, selector));
        }
        return entry.text("url")
                .map(url -> new JobSource(
                        key,
                        entry.text("job").orElse(usualNames),
                        url,
                        Endpoint.read(entry, List.of(Urls.parse(entry, "url", url))),
                        null));
    }

    /** The target that a job or resource of this name is, if it is one of this entry's. */
    public Optional<String> target(String name) {
        String fit = Words.line(shortened(name)).replace('*', '_').strip();
        String target = Glob.isPattern(key) ? prefix(key) + fit : key;
        return Optional.of(target)
                .filter(found -> Glob.matches(names, name) && Glob.matches(key, found) && !fit.isEmpty());
    }

    /** Whether it takes whatever it finds, and so must keep off Ballast's own jobs. */
    boolean open() {
        return Glob.isPattern(key) || Glob.isPattern(names);
    }

    /** Whether both look in the same place. */
    public boolean sharesPlaceWith(JobSource other) {
        return kubernetes == null
                ? other.kubernetes == null && endpoint.urls().equals(other.endpoint.urls())
                : kubernetes.equals(other.kubernetes);
    }

    /** A name from a resource goes into a URL only as one label of a host name, so it cannot lead elsewhere. */
    URI urlOf(JobResource resource) {
        if (url.contains("{name}") && !DNS_LABEL.matcher(resource.clusterName()).matches()) {
            throw RemoteException.unsent(resource.path() + " names the cluster " + Words.quote(resource.clusterName())
                    + ", which cannot go into the url");
        }
        return URI.create(
                filled(url, resource.clusterName(), resource.selector().namespace())
                        .strip());
    }

    /** SQL jobs have long names that differ only at the end. */
    private static String shortened(String name) {
        return name.length() <= MOST_NAME_CHARACTERS
                ? name
                : name.substring(0, MOST_NAME_CHARACTERS) + "~" + Integer.toHexString(name.hashCode());
    }

    /** A key's folders, up to the first that has a pattern in it. */
    private static String prefix(String key) {
        return key.substring(0, key.lastIndexOf('/', Glob.isPattern(key) ? key.indexOf('*') : key.length()) + 1);
    }

    private static String filled(String url, String name, String namespace) {
        return url.replace("{name}", name).replace("{namespace}", namespace);
    }

    @Override
    public String toString() {
        return kubernetes == null ? endpoint.toString() : kubernetes.toString();
    }
}
