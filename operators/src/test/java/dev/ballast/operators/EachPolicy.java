package dev.ballast.operators;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.ClassTemplate;
import org.junit.jupiter.api.extension.AfterClassTemplateInvocationCallback;
import org.junit.jupiter.api.extension.BeforeClassTemplateInvocationCallback;
import org.junit.jupiter.api.extension.ClassTemplateInvocationContext;
import org.junit.jupiter.api.extension.ClassTemplateInvocationContextProvider;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Runs a class of tests as written, and again with every {@link Pipeline} under {@code adaptive}, which must keep the
 * same guards. A test of a threshold's own numbers goes in a class without this.
 */
@Retention(RetentionPolicy.RUNTIME)
@ClassTemplate
@ExtendWith(EachPolicy.Runs.class)
public @interface EachPolicy {

    /** The two runs. */
    final class Runs implements ClassTemplateInvocationContextProvider {
        static final ThreadLocal<Boolean> ADAPTIVE = ThreadLocal.withInitial(() -> false);

        @Override
        public boolean supportsClassTemplate(ExtensionContext context) {
            return true;
        }

        @Override
        public Stream<Run> provideClassTemplateInvocationContexts(ExtensionContext context) {
            return Stream.of(new Run(false), new Run(true));
        }
    }

    /** One of them. */
    record Run(boolean adaptive)
            implements ClassTemplateInvocationContext,
                    BeforeClassTemplateInvocationCallback,
                    AfterClassTemplateInvocationCallback {
        @Override
        public String getDisplayName(int index) {
            return adaptive ? "adaptive" : "thresholds";
        }

        @Override
        public List<Extension> getAdditionalExtensions() {
            return List.of(this);
        }

        @Override
        public void beforeClassTemplateInvocation(ExtensionContext context) {
            Runs.ADAPTIVE.set(adaptive);
        }

        @Override
        public void afterClassTemplateInvocation(ExtensionContext context) {
            Runs.ADAPTIVE.remove();
        }
    }
}
