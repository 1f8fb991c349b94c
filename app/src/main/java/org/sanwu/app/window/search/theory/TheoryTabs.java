package org.sanwu.app.window.search.theory;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.query.SearchQuery;

/** The hits of a search, and in further tabs what can be learnt from all of them. */
public final class TheoryTabs {
    private final JTabbedPane tabs = new JTabbedPane();
    private final List<Inquiry<?>> inquiries;
    private final RulesPane rules;

    /** The listener is asked to narrow the search by a further condition. */
    public TheoryTabs(Workbench workbench, JComponent hits, Consumer<Condition> narrow) {
        Consumer<Condition> open = condition -> {
            tabs.setSelectedIndex(0);
            narrow.accept(condition);
        };
        SplitPane split = new SplitPane(workbench, open);
        MapPane map = new MapPane(workbench);
        rules = new RulesPane(workbench, open);
        inquiries = List.of(split, map, rules);
        tabs.setName("results");
        tabs.addTab(Text.of("theory.positions"), hits);
        tabs.addTab(Text.of("theory.split"), split.component());
        tabs.addTab(Text.of("theory.map"), map.component());
        tabs.addTab(Text.of("theory.rules"), rules.component());
    }

    public JComponent component() {
        return tabs;
    }

    /** Drops all answers, as this search has been started. */
    public void follow(SearchQuery query, Scope scope) {
        Inquiry.Asked asked = new Inquiry.Asked(query, scope);
        inquiries.forEach(inquiry -> inquiry.follow(asked));
    }

    /** Drops all answers, as there is no search. */
    public void clear() {
        inquiries.forEach(inquiry -> inquiry.follow(null));
    }

    /** The listener hears whether the hits themselves are in view. */
    public void onTabChosen(Consumer<Boolean> listener) {
        tabs.addChangeListener(event -> listener.accept(tabs.getSelectedIndex() == 0));
    }

    public void showRules() {
        tabs.setSelectedComponent(rules.component());
    }
}
