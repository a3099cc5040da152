package dev.ballast.state.learn;

import dev.ballast.state.signal.Ewma;
import java.util.List;

/**
 * The forecast for one distance ahead: a regression of the change in demand on some hints, and its record.
 *
 * @param gram the hints' weighted products with each other, row by row
 * @param moments their products with the change that came
 * @param weights of the hints
 * @param seasonal the change that the seasons' shapes now add up to
 * @param borne how much of the change that the weights foretold has come
 * @param shortfall by how much demand has come out above the forecast
 * @param open forecasts that are not yet due, oldest first
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record Horizon(
        double[] gram,
        double[] moments,
        double[] weights,
        double seasonal,
        Ewma borne,
        Ewma shortfall,
        List<Guess> open) {}
