package org.sanwu.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ResourceBundle;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.sanwu");

    @Test
    void eachModuleUsesOnlyThoseBelowIt() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("analysis")
                .definedBy("org.sanwu.analysis..")
                .layer("db")
                .definedBy("org.sanwu.db..")
                .layer("puzzles")
                .definedBy("org.sanwu.puzzles..")
                .layer("app")
                .definedBy("org.sanwu.app..")
                .whereLayer("app")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("puzzles")
                .mayOnlyBeAccessedByLayers("app")
                .whereLayer("db")
                .mayOnlyBeAccessedByLayers("puzzles", "app")
                .check(CLASSES);
    }

    @Test
    void onlyTheApplicationDrawsOrSpeaks() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.sanwu.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.swing..", "java.awt..", "picocli..")
                .orShould()
                .dependOnClassesThat()
                .areAssignableTo(ResourceBundle.class)
                .check(CLASSES);
    }

    @Test
    void onlyTheDatabaseModuleKnowsSqlAndLucene() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.sanwu.db..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.jooq..", "org.h2..", "org.flywaydb..", "org.apache.lucene..")
                .check(CLASSES);
    }

    @Test
    void onlyMainKnowsTheWindow() {
        noClasses()
                .that()
                .resideInAPackage("org.sanwu.app.*..")
                .and()
                .resideOutsideOfPackage("org.sanwu.app.window..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.sanwu.app.window..")
                .check(CLASSES);
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*Socket|URLConnection|HttpURLConnection)")
                .check(CLASSES);
    }

    @Test
    void packagesFormNoCycles() {
        // A position and its packed form are two faces of one thing, and jOOQ writes the schema.
        slices().matching("org.sanwu.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideInAPackage("..rules.packed"), resideInAPackage("..rules"))
                .ignoreDependency(resideInAPackage("..schema.."), resideInAPackage("..schema.."))
                .check(CLASSES);
    }
}
