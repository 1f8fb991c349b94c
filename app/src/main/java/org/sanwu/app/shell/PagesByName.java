package org.sanwu.app.shell;

import javax.swing.JComponent;
import org.sanwu.app.shell.look.Widgets;
import org.sanwu.app.text.Text;

/** Finds the pages by their class names, because they depend on the shell and not the other way round. */
final class PagesByName {
    private PagesByName() {}

    static Page build(PageId id, Workbench workbench) {
        String name = switch (id) {
            case WELCOME -> "welcome.WelcomePage";
            case ANALYSE -> "study.AnalysePage";
            case LIBRARY -> "library.LibraryPage";
            case SEARCH -> "search.SearchPage";
            case LESSONS -> "lessons.LessonsPage";
            case PUZZLES -> "puzzles.PuzzlesPage";
            case TABLES -> "tables.TablesPage";
            case RULES -> "rulebook.RulesPage";
        };
        try {
            return Class.forName("org.sanwu.app." + name)
                    .asSubclass(Page.class)
                    .getConstructor(Workbench.class)
                    .newInstance(workbench);
        } catch (ClassNotFoundException e) {
            JComponent missing = Widgets.emptyPane(id.icon(), Text.describe(id), name);
            return () -> missing;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
