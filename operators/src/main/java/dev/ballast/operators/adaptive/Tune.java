package dev.ballast.operators.adaptive;

public final class Tune {
    public static double of(String key, double value) {
        return Double.parseDouble(System.getProperty(key, "" + value));
    }
}
