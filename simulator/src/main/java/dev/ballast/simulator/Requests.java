package dev.ballast.simulator;

/**
 * What became of the requests to a tier. A job has none.
 *
 * @param sent with every retry
 * @param rejected the 429s given
 * @param dropped those refused on their last try
 * @param waiting those that are now in a queue, or due to be tried again
 */
public record Requests(double sent, double completed, double rejected, double dropped, double waiting) {
    static final Requests NONE = new Requests(0, 0, 0, 0, 0);
}
