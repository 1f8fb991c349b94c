package org.sanwu.app.window.study;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.Action;
import javax.swing.JPopupMenu;
import javax.swing.JTabbedPane;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.app.diagram.Diagram;

/** The tools of the Analyse page as tabs, of which one at most is showing. */
final class ToolRack extends JTabbedPane {

    private final List<StudyTool> tools = new ArrayList<>();
    private final List<StudyTool> tabbed = new ArrayList<>();
    private Optional<StudyTool> showing = Optional.empty();

    /** The listener runs when another tool, or none, has come into view. */
    ToolRack(Runnable switched) {
        super(TOP, SCROLL_TAB_LAYOUT);
        setName("tools");
        setRequestFocusEnabled(false);
        putClientProperty(FlatClientProperties.STYLE, "tabInsets: 4,7,4,7; tabAreaInsets: 0,7,0,0");
        Runnable update = () -> {
            if (showSelected()) switched.run();
        };
        addChangeListener(event -> update.run());
        addHierarchyListener(event -> update.run());
    }

    void addTool(StudyTool tool) {
        tools.add(tool);
        tool.tab().ifPresent(tab -> {
            tabbed.add(tool);
            addTab(tab.title(), tab.content());
        });
    }

    List<StudyTool> tools() {
        return List.copyOf(tools);
    }

    void reveal(StudyTool tool) {
        if (tabbed.contains(tool)) setSelectedIndex(tabbed.indexOf(tool));
    }

    boolean isShowing(StudyTool tool) {
        return showing.equals(Optional.of(tool));
    }

    Diagram decorate(Diagram diagram) {
        return showing.map(tool -> tool.decorate(diagram)).orElse(diagram);
    }

    boolean hidesValues() {
        return showing.filter(StudyTool::hidesValues).isPresent();
    }

    String badge(Annotations annotations) {
        return tools.stream()
                .map(tool -> tool.badge(annotations))
                .filter(badge -> !badge.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** Adds each tool's actions to a menu, as a group of their own. */
    void appendTo(JPopupMenu menu, Function<StudyTool, List<Action>> actions) {
        tools.forEach(tool -> Commands.append(menu, actions.apply(tool)));
    }

    private boolean showSelected() {
        int index = isShowing() ? getSelectedIndex() : -1;
        Optional<StudyTool> before = showing;
        showing = index < 0 ? Optional.empty() : Optional.of(tabbed.get(index));
        if (showing.equals(before)) return false;
        before.ifPresent(tool -> tool.setShowing(false));
        showing.ifPresent(tool -> tool.setShowing(true));
        return true;
    }
}
