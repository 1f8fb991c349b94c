package org.sanwu.app.window.study;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.TreeVisitor;
import org.sanwu.analysis.values.Proof;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.ValueWords;

/** Flows a tree into rows: moves and comments run on like text, and each variation is an indented block. */
final class TreeLayout {
    static final int MARGIN = 8;
    static final int INDENT = 14;
    static final int PAD = 3;

    /** The room for a fold's triangle, a spoilt value's arrow or a transposition's arrows. */
    static final int SIGN = 12;

    private static final int DEEPEST_INDENT = 7;

    enum Kind {
        NUMBER,
        MOVE,
        VALUE,
        BADGE,
        LINK,
        WORD,
        FOLD,
        /** How many moves a folded variation hides. */
        HIDDEN
    }

    /** Something drawn in a row, which belongs to a node. */
    record Piece(Kind kind, Place place, String text, int style, int row, int x, int width) {}

    /** A line of pieces within this many variations. */
    record Row(int depth, List<Piece> pieces) {}

    /** Everything but the width that a layout depends on. */
    record Content(Node root, TreeFacts facts, Predicate<MovePath> folded, Function<Annotations, String> badges) {}

    private final Content content;
    private final TreeType type;
    private final int right;
    private final int pad = UIScale.scale(PAD);
    private final int sign = UIScale.scale(SIGN);
    private final List<Row> rows = new ArrayList<>();
    private final Map<MovePath, Piece> moves;
    private int depth;
    private int x;
    private boolean rowIsOpen;
    private boolean needsNumber = true;

    TreeLayout(Content content, TreeType type, int width) {
        this.content = content;
        this.type = type;
        right = width - UIScale.scale(MARGIN);
        moves = new HashMap<>(2 * content.root.size());
        type.startLayout();
        Place top = Place.root(content.root);
        addMove(top);
        rowIsOpen &= top.annotations().after().isEmpty();
        new TreeVisitor() {
            @Override
            public void move(Place place) {
                addMove(place);
            }

            @Override
            public boolean startVariation(Place first) {
                return openVariation(first);
            }

            @Override
            public void endVariation() {
                changeDepth(-1);
            }
        }.visit(top);
    }

    List<Row> rows() {
        return rows;
    }

    /** The piece that shows a node's move; none if it is folded away. */
    Optional<Piece> pieceOf(MovePath path) {
        return Optional.ofNullable(moves.get(path));
    }

    Optional<Piece> pieceAt(int row, int atX) {
        if (row < 0 || row >= rows.size()) return Optional.empty();
        return rows.get(row).pieces.stream()
                .filter(piece -> atX >= piece.x && atX < piece.x + piece.width)
                .findFirst();
    }

    static int indent(int depth) {
        return UIScale.scale(MARGIN + INDENT * Math.min(depth, DEEPEST_INDENT));
    }

    private boolean openVariation(Place first) {
        changeDepth(1);
        startRow();
        if (first.node().children().isEmpty()) return true;
        x -= sign;
        add(Kind.FOLD, first, "", Font.PLAIN, sign);
        if (!content.folded.test(first.path())) return true;
        addMove(first);
        String hidden = "+" + (first.node().size() - 1);
        int width = type.small().stringWidth(hidden) + 4 * pad;
        makeRoom(width);
        add(Kind.HIDDEN, first, hidden, Font.PLAIN, width);
        changeDepth(-1);
        return false;
    }

    private void changeDepth(int by) {
        depth += by;
        rowIsOpen = false;
        needsNumber = true;
    }

    private void addMove(Place place) {
        Annotations notes = place.annotations();
        addComment(place, notes.before());
        int style = depth == 0 && !place.isRoot() ? Font.BOLD : Font.PLAIN;
        String number = number(place);
        String move = label(place);
        Optional<Proof> worth = content.facts.worth(place);
        String figure = worth.map(ValueWords::figure).orElse("");
        String badge = notes.commands().isEmpty() ? "" : content.badges.apply(notes);

        int numberWidth = number.isEmpty() ? 0 : type.of(Font.PLAIN).stringWidth(number) + pad + UIScale.scale(2);
        int moveWidth = type.of(style).stringWidth(move) + 2 * pad;
        int valueWidth = worth.map(known -> Math.max(
                                type.small().stringWidth(figure) + 2 * pad,
                                type.small().getHeight())
                        + 2
                        + (content.facts.spoilt(place).isPresent() ? sign : 0))
                .orElse(0);
        int badgeWidth = badge.isEmpty() ? 0 : type.small().stringWidth(badge) + 3 * pad;
        int linkWidth = content.facts.transpositions().meetAt(place.position()) ? sign + pad : 0;

        makeRoom(numberWidth + moveWidth + valueWidth + badgeWidth + linkWidth);
        if (numberWidth > 0) add(Kind.NUMBER, place, number, Font.PLAIN, numberWidth);
        moves.put(place.path(), add(Kind.MOVE, place, move, style, moveWidth));
        if (valueWidth > 0) add(Kind.VALUE, place, figure, Font.PLAIN, valueWidth);
        if (badgeWidth > 0) add(Kind.BADGE, place, badge, Font.PLAIN, badgeWidth);
        if (linkWidth > 0) add(Kind.LINK, place, "", Font.PLAIN, linkWidth);
        x += pad;
        needsNumber = place.isRoot();
        addComment(place, notes.after());
    }

    private String number(Place place) {
        if (place.isRoot()) return "";
        if (place.mover() == Side.WHITE) return place.moveNumber() + ".";
        return needsNumber || place.moveNumber() != place.parent().moveNumber() ? place.moveNumber() + "…" : "";
    }

    private static String label(Place place) {
        String label =
                place.isRoot() ? Text.of("study.tree.start") : place.move().toString();
        List<Glyph> glyphs = place.annotations().glyphs();
        if (glyphs.isEmpty()) return label;
        return glyphs.stream()
                .map(glyph -> glyph.isVerdict() ? glyph.symbol() : " " + glyph.symbol())
                .collect(Collectors.joining("", label, ""));
    }

    private void addComment(Place place, String comment) {
        if (comment.isEmpty()) return;
        for (TreeType.Measured measured : type.words(comment)) {
            rowIsOpen &= !measured.word().startsLine();
            makeRoom(measured.width() + pad);
            if (x == indent(depth)) x += pad;
            add(Kind.WORD, place, measured.word().text(), measured.word().style(), measured.width());
        }
        x += 2 * pad;
        needsNumber = true;
    }

    private void makeRoom(int width) {
        if (!rowIsOpen || (x + width > right && x > indent(depth))) startRow();
    }

    private void startRow() {
        rows.add(new Row(depth, new ArrayList<>()));
        x = indent(depth);
        rowIsOpen = true;
    }

    private Piece add(Kind kind, Place place, String text, int style, int width) {
        Piece piece = new Piece(kind, place, text, style, rows.size() - 1, x, width);
        rows.get(piece.row).pieces.add(piece);
        x += width;
        return piece;
    }
}
