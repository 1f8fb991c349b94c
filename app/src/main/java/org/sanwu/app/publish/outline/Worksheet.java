package org.sanwu.app.publish.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Markdown;
import org.sanwu.app.publish.PageLayout;
import org.sanwu.app.publish.PublishFault;
import org.sanwu.app.publish.outline.Block.Heading;
import org.sanwu.app.publish.outline.Block.Panel;
import org.sanwu.app.publish.outline.Block.Row;

/** Deals questions onto pages that each have a heading: three rows to a page, or two where type or diagrams are large. */
final class Worksheet {
    /** Millimetres: the heading of a page, and what a row needs besides its diagram and words. */
    private static final double HEAD = 16;

    private static final double AROUND = 12;
    /** The least width at which a diagram can still be read. */
    private static final double NARROWEST = 32;

    private Worksheet() {}

    static List<Block> of(String title, List<Block> questions, Edition edition) {
        if (questions.isEmpty()) throw PublishFault.NO_QUESTIONS.exception();
        PageLayout layout = edition.layout();
        int across = layout.perRow();
        int down = edition.has(Edition.Choice.LARGE_TYPE) || layout.size() == PageLayout.Size.LARGE ? 2 : 3;
        double height = (layout.textHeight() - HEAD) / down - AROUND;
        List<Block> blocks = new ArrayList<>();
        for (List<Panel> page : parts(questions.stream().map(Panel.class::cast).toList(), across * down)) {
            blocks.add(new Heading(Heading.Level.SHEET, 0, Typing.excerpt(title)));
            double width = page.stream()
                    .mapToDouble(panel -> diagramWidth(panel, height, edition))
                    .min()
                    .orElseThrow();
            for (List<Panel> row : parts(page, across)) blocks.add(new Row(row, across, width));
        }
        return blocks;
    }

    private static List<List<Panel>> parts(List<Panel> panels, int size) {
        return IntStream.iterate(0, first -> first < panels.size(), first -> first + size)
                .mapToObj(first -> panels.subList(first, Math.min(panels.size(), first + size)))
                .toList();
    }

    /** The question without what leads up to it, unless that is a sentence or so, on which its prompt may lean. */
    static Panel brief(Panel question, Edition edition) {
        String comment = Markdown.html(question.place().annotations().after());
        boolean brief =
                !comment.isBlank() && Paragraphs.lines(comment, edition.layout().textWidth(), edition) < 2;
        return question.withText(brief ? List.of(new Block.Paragraph(0, comment)) : List.of());
    }

    /** A diagram gives up as much of the row's height as the words below it need. */
    private static double diagramWidth(Panel panel, double height, Edition edition) {
        PageLayout layout = edition.layout();
        int across = layout.perRow();
        double column = layout.columnWidth(across) - PageLayout.GAP;
        double lines = Paragraphs.lines(panel.caption(), column, edition)
                + (across == 1 ? 0 : Paragraphs.lines(panel.text(), column, edition));
        double fitting =
                (height - Paragraphs.height(lines, edition)) / edition.painter().height(panel.diagram(), 1);
        double most = layout.size() == PageLayout.Size.SMALL ? layout.diagramWidth(across) : column;
        return Math.max(NARROWEST, Math.min(most, fitting));
    }
}
