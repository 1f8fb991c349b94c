package org.sanwu.analysis.studies.pgn;

import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.TreeVisitor;

/**
 * Writes a tree. Lines break by structure and never by width, so an edit changes the text only near itself: that keeps
 * a diff small, and a save too.
 */
final class MoveText implements TreeVisitor {
    private static final int MOVES_ON_A_LINE = 4;
    private static final int DEEPEST_INDENT = 10;

    private final StringBuilder out;
    private int depth;
    private boolean needsNumber = true;
    private Gap gap = Gap.NONE;

    private enum Gap {
        NONE,
        SPACE,
        LINE
    }

    private MoveText(StringBuilder out) {
        this.out = out;
    }

    /** Writes what follows the node, and then the result marker unless it is empty. */
    static void write(Node from, String result, StringBuilder out) {
        MoveText text = new MoveText(out);
        Node root = from.asRoot();
        text.annotate(root.annotations(), 0);
        text.visit(Place.root(root));
        if (!result.isEmpty()) text.word(result);
    }

    @Override
    public void move(Place place) {
        Annotations annotations = place.annotations();
        boolean white = place.mover() == Side.WHITE;
        boolean newNumber = place.moveNumber() != place.parent().moveNumber();
        if (newNumber && gap == Gap.SPACE && place.moveNumber() > 1 && place.moveNumber() % MOVES_ON_A_LINE == 1)
            gap = Gap.LINE;
        if (newNumber || needsNumber || !annotations.before().isEmpty())
            word(place.moveNumber() + (white ? "." : "..."));
        if (!annotations.before().isEmpty()) word("{" + Escapes.comment(annotations.before()) + "}");
        word(place.move().toString());
        needsNumber = false;
        boolean verdict =
                !annotations.glyphs().isEmpty() && annotations.glyphs().get(0).isVerdict();
        if (verdict) out.append(annotations.glyphs().get(0).symbol());
        if (!annotations.isEmpty()) annotate(annotations, verdict ? 1 : 0);
    }

    private void annotate(Annotations annotations, int glyphsWritten) {
        annotations.glyphs().stream().skip(glyphsWritten).forEach(glyph -> word("$" + glyph.nag()));
        String comment = Notes.after(annotations);
        if (comment.isEmpty()) return;
        word("{" + comment + "}");
        gap = Gap.LINE;
        needsNumber = true;
    }

    @Override
    public boolean startVariation(Place first) {
        depth++;
        gap = Gap.LINE;
        word("(");
        gap = Gap.NONE;
        needsNumber = true;
        return true;
    }

    @Override
    public void endVariation() {
        out.append(')');
        depth--;
        gap = Gap.LINE;
        needsNumber = true;
    }

    private void word(String word) {
        if (gap == Gap.SPACE) out.append(' ');
        if (gap == Gap.LINE) out.append('\n').append("  ".repeat(Math.min(depth, DEEPEST_INDENT)));
        out.append(word);
        gap = Gap.SPACE;
    }
}
