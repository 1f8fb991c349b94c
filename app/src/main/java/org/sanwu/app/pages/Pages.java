package org.sanwu.app.pages;

import java.util.List;
import org.sanwu.app.engine.EngineTool;
import org.sanwu.app.lessons.LessonsPage;
import org.sanwu.app.lessons.TeachingTool;
import org.sanwu.app.library.LibraryPage;
import org.sanwu.app.puzzles.ComposerTool;
import org.sanwu.app.puzzles.PuzzlesPage;
import org.sanwu.app.rulebook.RulesPage;
import org.sanwu.app.search.SearchPage;
import org.sanwu.app.search.SearchTool;
import org.sanwu.app.shell.Page;
import org.sanwu.app.shell.PageId;
import org.sanwu.app.shell.Workbench;
import org.sanwu.app.spar.SparTool;
import org.sanwu.app.study.AnalysePage;
import org.sanwu.app.study.StudyTool;
import org.sanwu.app.study.ToolHost;
import org.sanwu.app.tables.TablesPage;
import org.sanwu.app.welcome.WelcomePage;

/** The page behind each place on the rail. */
public final class Pages {
    private Pages() {}

    public static Page build(PageId id, Workbench workbench) {
        return switch (id) {
            case WELCOME -> new WelcomePage(workbench);
            case ANALYSE -> new AnalysePage(workbench, host -> tools(workbench, host));
            case LIBRARY -> new LibraryPage(workbench);
            case SEARCH -> new SearchPage(workbench);
            case LESSONS -> new LessonsPage(workbench);
            case PUZZLES -> new PuzzlesPage(workbench);
            case TABLES -> new TablesPage(workbench);
            case RULES -> new RulesPage(workbench);
        };
    }

    private static List<StudyTool> tools(Workbench workbench, ToolHost host) {
        return List.of(
                new EngineTool(workbench, host),
                new SparTool(workbench, host),
                new SearchTool(workbench, host),
                new ComposerTool(workbench, host),
                new TeachingTool(workbench, host));
    }
}
