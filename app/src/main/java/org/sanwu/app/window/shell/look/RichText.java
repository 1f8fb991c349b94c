package org.sanwu.app.window.shell.look;

import javax.swing.BorderFactory;
import javax.swing.JEditorPane;
import javax.swing.text.DefaultCaret;
import javax.swing.text.html.HTMLEditorKit;
import javax.swing.text.html.StyleSheet;
import org.sanwu.app.publish.Markdown;

/** Shows an author's Markdown, wrapped to its width, and takes no room when there is none. */
public final class RichText extends JEditorPane {
    private String markdown = "";

    public RichText(String name) {
        HTMLEditorKit kit = new HTMLEditorKit();
        // The kit's own sheet is shared by every HTML pane in the program.
        StyleSheet sheet = new StyleSheet();
        sheet.addStyleSheet(kit.getStyleSheet());
        sheet.addRule("p, h4, ul, ol, table, blockquote { margin-top: 0; margin-bottom: 8px }");
        sheet.addRule(
                "ul, ol { margin-left: 22px; -bullet-gap: 8px } th, td { text-align: left; padding: 1px 14px 1px 0 }");
        setEditorKit(kit);
        setDocument(new javax.swing.text.html.HTMLDocument(sheet));
        putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, true);
        // A caret of its own outlasts a change of theme, and this one never scrolls to the end of a new text.
        DefaultCaret still = new DefaultCaret();
        still.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        setCaret(still);
        setName(name);
        setEditable(false);
        setFocusable(false);
        setOpaque(false);
        setBorder(BorderFactory.createEmptyBorder());
        setVisible(false);
    }

    public void setMarkdown(String text) {
        setVisible(!text.isBlank());
        if (text.equals(markdown)) return;
        markdown = text;
        setText("<html><body>" + Markdown.html(text).replace(" />", ">") + "</body></html>");
        getAccessibleContext().setAccessibleDescription(text);
    }
}
