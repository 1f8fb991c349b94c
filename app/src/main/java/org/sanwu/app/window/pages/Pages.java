package org.sanwu.app.window.pages;

import java.util.List;
import org.sanwu.app.window.engine.EngineTool;
import org.sanwu.app.window.explorer.ExplorerTool;
import org.sanwu.app.window.homework.ClassPage;
import org.sanwu.app.window.lessons.LessonsPage;
import org.sanwu.app.window.lessons.TeachingTool;
import org.sanwu.app.window.library.LibraryPage;
import org.sanwu.app.window.puzzles.ComposerTool;
import org.sanwu.app.window.puzzles.PuzzlesPage;
import org.sanwu.app.window.rulebook.RulesPage;
import org.sanwu.app.window.search.SearchPage;
import org.sanwu.app.window.search.SearchTool;
import org.sanwu.app.window.shell.Page;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.spar.SparTool;
import org.sanwu.app.window.study.AnalysePage;
import org.sanwu.app.window.study.StudyTool;
import org.sanwu.app.window.study.ToolHost;
import org.sanwu.app.window.tables.TablesPage;
import org.sanwu.app.window.welcome.WelcomePage;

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
            case CLASS -> new ClassPage(workbench);
            case TABLES -> new TablesPage(workbench);
            case RULES -> new RulesPage(workbench);
        };
    }

    private static List<StudyTool> tools(Workbench workbench, ToolHost host) {
        EngineTool engine = new EngineTool(workbench, host);
        return List.of(
                engine,
                new SparTool(workbench, host, engine::reviewGame),
                new ExplorerTool(workbench, host),
                new SearchTool(workbench, host),
                new ComposerTool(workbench, host),
                new TeachingTool(workbench, host));
    }
}
