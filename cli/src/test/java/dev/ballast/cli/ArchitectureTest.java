package dev.ballast.cli;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The rules that the Maven modules cannot hold by themselves. */
class ArchitectureTest {
    private static final JavaClasses BALLAST = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.ballast");

    @Test
    void aDecisionUsesNoWallClockRandomnessOrNetwork() {
        Set<String> impure = Set.of("currentTimeMillis", "nanoTime", "now", "random");
        noClasses()
                .that()
                .resideInAnyPackage("dev.ballast.operators..", "dev.ballast.state..")
                .should()
                .callMethodWhere(describe(
                        "reads a clock",
                        call -> call.getTargetOwner().getPackageName().startsWith("java.")
                                && impure.contains(call.getName())))
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("java.net..")
                .orShould()
                .dependOnClassesThat()
                .haveSimpleNameEndingWith("Random")
                .check(BALLAST);
    }

    @Test
    void onlyTheThinFunctionsOfTheOperatorsKnowFlink() {
        noClasses()
                .that()
                .resideInAPackage("dev.ballast.operators..")
                .and()
                .haveSimpleNameNotEndingWith("Function")
                .and()
                .haveSimpleNameNotEndingWith("KeyedSignalStore")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.flink..")
                .check(BALLAST);
    }

    @Test
    void onlyTheSinksChangeTheOutsideWorld() {
        Set<String> writes = Set.of("send", "bulk", "scale", "patch", "post", "put");
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.ballast.sinks..", "dev.ballast.clients..")
                .should()
                .callMethodWhere(describe(
                        "writes",
                        call -> call.getTargetOwner().getPackageName().startsWith("dev.ballast.clients")
                                && writes.contains(call.getName())))
                .check(BALLAST);
    }
}
