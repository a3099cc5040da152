package dev.ballast.state.control;

/**
 * What one end of a {@code writes_to} link remembers, so as not to repeat itself. A time is 0 if it never happened.
 *
 * @param toldAt when it last sent a message
 * @param gist what that came to, without its numbers; a change in it is told at once
 * @param wishSince when a job began to want more workers
 * @param wishedAt when it last did
 */
public record LinkState(long toldAt, String gist, long wishSince, long wishedAt) {
    public static final LinkState START = new LinkState(0, "", 0, 0);

    public boolean due(String nextGist, long time, long beatMillis) {
        return !gist.equals(nextGist) || time - toldAt >= beatMillis;
    }

    public LinkState told(String nextGist, long time) {
        return new LinkState(time, nextGist, wishSince, wishedAt);
    }

    public LinkState wishing(long since, long time) {
        return new LinkState(toldAt, gist, since, time);
    }
}
