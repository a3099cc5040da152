package dev.ballast.simulator.peers;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PodsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            twice the target doubles the pods              | 10 | 0.80 | 0 | 0 | 20
            half the target halves them                    | 10 | 0.20 | 0 | 0 | 5
            a part of a pod is rounded up                  | 3  | 0.50 | 0 | 0 | 4
            a tenth over the target is tolerated           | 10 | 0.44 | 0 | 0 | 10
            a tenth under it is too                        | 10 | 0.36 | 0 | 0 | 10
            more than a tenth over is not                  | 10 | 0.45 | 0 | 0 | 12
            unready pods count as idle in a growth         | 5  | 1.00 | 0 | 5 | 13
            so do pods without a reading                   | 5  | 1.00 | 5 | 0 | 13
            idle pods that turn a growth round stop it     | 5  | 0.60 | 0 | 5 | 10
            unready pods are left out of a shrink          | 8  | 0.20 | 0 | 2 | 4
            pods without a reading count as full in it     | 9  | 0.10 | 1 | 0 | 5
            full pods that turn a shrink round stop it     | 5  | 0.20 | 5 | 0 | 10
            """)
    void recommendsAsDocumentedForATargetOf40Percent(
            String behaviour, int measured, double cpu, int missing, int unready, int expected) {
        HpaSettings defaults = HpaSettings.defaults(1, 200);
        Pods pods = new Pods(measured + missing + unready, measured, measured * cpu, missing, unready);

        assertThat(pods.recommend(new HpaSettings(40, 1, 200, defaults.up(), defaults.down())))
                .as(behaviour)
                .isEqualTo(expected);
    }
}
