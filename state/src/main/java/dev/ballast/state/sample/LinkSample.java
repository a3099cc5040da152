package dev.ballast.state.sample;

/** What passes between a job and the search tier that it writes to. */
public interface LinkSample extends Sample {
    String job();

    String tier();
}
