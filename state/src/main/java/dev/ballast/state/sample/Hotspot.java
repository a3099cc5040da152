package dev.ballast.state.sample;

import dev.ballast.state.Require;
import dev.ballast.state.Words;

/**
 * Where most of a backlog lies, in a job that has more than one place for it.
 *
 * @param name a partition, or else a source's reader
 */
public record Hotspot(String name, double backlog) {
    public Hotspot {
        Require.present("name", name);
        Require.upTo("backlog", backlog, JobSample.MAX_RECORDS);
        name = Words.line(name);
    }
}
