package org.sanwu.app.publish.formats.pdf;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/**
 * Puts text into spans of its own, for two habits of the PDF library. It writes an element's own text before that of its
 * children, so a reader who copied a sentence would get its bold words last. And for each line it reads all the rest of a
 * run of text, which takes quadratic time.
 */
final class TextSpans {
    static final int LONGEST = 200;

    private static final Set<String> RUNNING_TEXT = Set.of("p", "span", "em", "strong", "li", "h2", "h4", "th", "td");

    private TextSpans() {}

    static void wrap(Node parent) {
        boolean mixed = parent.getChildNodes().getLength() > 1 && RUNNING_TEXT.contains(parent.getNodeName());
        Node next;
        for (Node child = parent.getFirstChild(); child != null; child = next) {
            if (child.getNodeName().equals("strong")) takeStop(child);
            next = child.getNextSibling();
            if (child.getNodeType() != Node.TEXT_NODE) {
                wrap(child);
            } else if (mixed || child.getNodeValue().length() > LONGEST) {
                for (String piece : pieces(child.getNodeValue())) {
                    parent.insertBefore(parent.getOwnerDocument().createElement("span"), child)
                            .setTextContent(piece);
                }
                parent.removeChild(child);
            }
        }
    }

    /** A line may end where bold words do, and a full stop or comma after them must not begin the next. */
    private static void takeStop(Node bold) {
        if (bold.getNextSibling() instanceof Text after && after.getData().matches("(?s)[.,;:!?。，、；：！？].*")) {
            bold.appendChild(bold.getOwnerDocument().createTextNode(after.substringData(0, 1)));
            after.deleteData(0, 1);
            bold.normalize();
        }
    }

    /** A line may end where a span does, so the cuts fall where one could end anyway. */
    private static List<String> pieces(String text) {
        List<String> pieces = new ArrayList<>();
        int start = 0;
        while (text.length() - start > LONGEST) {
            BreakIterator lineEnds = BreakIterator.getLineInstance(Locale.ROOT);
            lineEnds.setText(text.substring(start, start + LONGEST + 1));
            int end = start + lineEnds.preceding(LONGEST);
            if (end == start) end = text.offsetByCodePoints(start, LONGEST / 2);
            pieces.add(text.substring(start, end));
            start = end;
        }
        pieces.add(text.substring(start));
        return pieces;
    }
}
