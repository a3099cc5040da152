package dev.ballast.operators;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.AnnotationBasedArgumentsProvider;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.ArgumentsSource;
import org.junit.jupiter.params.support.ParameterDeclarations;

/** A property test. Each try is given a {@link Random} of its own, and is named after its seed. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@ArgumentsSource(Seeded.Randoms.class)
public @interface Seeded {
    int tries();

    long seed();

    final class Randoms extends AnnotationBasedArgumentsProvider<Seeded> {
        @Override
        protected Stream<Arguments> provideArguments(
                ParameterDeclarations parameters, ExtensionContext context, Seeded seeded) {
            return new Random(seeded.seed())
                    .longs(seeded.tries())
                    .mapToObj(seed -> Arguments.of(Named.of("seed " + seed, new Random(seed))));
        }
    }
}
