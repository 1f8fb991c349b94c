package org.sanwu.app.publish.web;

import java.util.Set;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.app.publish.ChapterChoice;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.PageLayout;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.publish.outline.Block;
import org.sanwu.app.publish.outline.Outline;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** What the page is where its script cannot run, and on paper: the pupil's copy without solutions. */
final class Preview {
    private final Language language;
    private final Album album;
    private final Html out = new Html();

    private Preview(Language language, Album album) {
        this.language = language;
        this.album = album;
    }

    static String of(Lesson lesson, Language language, Judge judge, Album album) {
        Edition edition = new Edition(
                Edition.Copy.PUPIL,
                ChapterChoice.ALL,
                Set.of(Edition.Choice.NO_SOLUTIONS),
                new PageLayout(PageLayout.Paper.A4, 1, PageLayout.Size.LARGE),
                language);
        Outline outline = Outline.forPaper(lesson, edition, judge);
        Preview preview = new Preview(language, album);
        preview.out.element("h1", "title", outline.title()).markup(outline.description());
        outline.blocks().forEach(preview::add);
        return preview.out.toString();
    }

    private void add(Block block) {
        if (block instanceof Block.Heading heading)
            out.element(heading.level() == Block.Heading.Level.PART ? "h3" : "h2", "title", heading.numberedTitle());
        else if (block instanceof Block.Row row) row.panels().forEach(this::add);
        else if (block instanceof Block.Panel panel) panel(panel);
        else if (block instanceof Block.Paragraph paragraph && paragraph.depth() > 0)
            out.open("blockquote").markup(paragraph.markup()).close();
        else if (block instanceof Block.Paragraph paragraph) out.markup(paragraph.markup());
    }

    private void panel(Block.Panel panel) {
        out.open("section");
        panel.text().forEach(this::add);
        out.open("figure").markup(album.picture(panel.diagram())).open("figcaption");
        out.markup(panel.labelledCaption());
        String turn = new Wording(language).turn(panel.place());
        if (!turn.isEmpty()) {
            Setup setup = panel.diagram().setup();
            String hands = setup.phase() == Phase.PLACE ? " · " + album.hands(setup) : "";
            out.text(turn + hands);
        }
        out.close().close().close();
    }
}
