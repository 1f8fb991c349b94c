package org.sanwu.app.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Parses a comment as Markdown, but for the notation that this would change: move numbers, and the stars of a FEN. */
final class AsTyped {
    private static final Pattern FEN = Pattern.compile("[OoXx@*]{8}(?:/[OoXx@*]{8}){1,2}");
    private static final Pattern NUMBER = Pattern.compile("\\s*([0-9]+[.)])");

    /** Stands in for a star while the text is parsed. Unicode keeps it free for such uses. */
    private static final char STAR = '\uFDD0';

    private final Parser parser;

    AsTyped(Parser.Builder parser) {
        this.parser = parser.includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
    }

    /** Whatever text is taken from the result must go through {@link #withStars}. */
    Node parse(String markdown) {
        String text = FEN.matcher(markdown).replaceAll(fen -> fen.group().replace('*', STAR));
        Node document = parser.parse(text);
        document.accept(new TypedNumbers(text));
        return document;
    }

    static String withStars(String parsed) {
        return parsed.replace(STAR, '*');
    }

    private static final class TypedNumbers extends AbstractVisitor {
        private final String source;

        TypedNumbers(String source) {
            this.source = source;
        }

        /** Only a list that counts 1, 2, 3 stays one. Any other becomes lines that start with their own numbers. */
        @Override
        public void visit(OrderedList list) {
            visitChildren(list);
            List<String> numbers = new ArrayList<>();
            boolean counts = true;
            for (Node item = list.getFirstChild(); item != null; item = item.getNext()) {
                Matcher typed = NUMBER.matcher(source)
                        .region(item.getSourceSpans().get(0).getInputIndex(), source.length());
                if (!typed.lookingAt()) return;
                numbers.add(typed.group(1));
                counts &= typed.group(1).equals(numbers.size() + ".");
            }
            if (counts) return;
            for (int i = 0; i < numbers.size(); i++) {
                Node item = list.getFirstChild();
                if (!(i > 0 && list.isTight() && list.getPrevious() instanceof Paragraph))
                    list.insertBefore(new Paragraph());
                Node lines = list.getPrevious();
                if (lines.getFirstChild() != null) lines.appendChild(new HardLineBreak());
                lines.appendChild(new Text(numbers.get(i) + " "));
                if (item.getFirstChild() instanceof Paragraph first) {
                    while (first.getFirstChild() != null) lines.appendChild(first.getFirstChild());
                    first.unlink();
                }
                while (item.getFirstChild() != null) list.insertBefore(item.getFirstChild());
                item.unlink();
            }
            list.unlink();
        }
    }
}
