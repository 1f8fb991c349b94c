package org.sanwu.app.publish.formats.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.sanwu.app.publish.outline.Block;
import org.sanwu.app.publish.outline.Block.Heading;
import org.sanwu.app.publish.outline.Block.Paragraph;
import org.sanwu.app.publish.outline.Outline;
import org.sanwu.app.publish.outline.Paragraphs;

/** Finds the blocks that stay on one page: a row or a paragraph, with the headings and what else only leads in to it. */
final class Pieces {
    private static final int LEAST_LINES_AT_FOOT = 4;

    private Pieces() {}

    static List<List<Block>> of(Outline outline) {
        List<Block> blocks = outline.blocks();
        List<List<Block>> pieces = new ArrayList<>();
        int first = 0;
        for (int end = 1; end <= blocks.size(); end++) {
            List<Block> piece = blocks.subList(first, end);
            if (end < blocks.size() && leadsIn(piece, blocks.get(end), outline)) continue;
            pieces.add(piece);
            first = end;
        }
        return pieces;
    }

    static boolean opensPage(Block block) {
        return block instanceof Heading heading
                && (heading.level() == Heading.Level.APPENDIX || heading.level() == Heading.Level.SHEET);
    }

    /** Whether the piece ends in a heading, or has too little text to stand under one at the foot of a page. */
    private static boolean leadsIn(List<Block> piece, Block next, Outline outline) {
        Block last = piece.get(piece.size() - 1);
        if (opensPage(next)) return false;
        if (!(last instanceof Paragraph paragraph)) return last instanceof Heading;
        if (next instanceof Heading || (next instanceof Paragraph more && more.opensSolution())) return false;
        if (paragraph.markup().startsWith("<h4>") || paragraph.opensSolution()) return true;
        String text = piece.stream()
                .map(block -> block instanceof Paragraph each ? each.markup() : "")
                .collect(Collectors.joining());
        return piece.size() > 1
                && Paragraphs.lines(text, outline.edition().layout().textWidth(), outline.edition())
                        < LEAST_LINES_AT_FOOT;
    }
}
