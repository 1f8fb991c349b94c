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
public final class TheoryTabs extends JTabbedPane {
    private final List<Inquiry<?>> inquiries;
    private final RulesPane rules;

    /** The listener is asked to narrow the search by a further condition. */
    public TheoryTabs(Workbench workbench, JComponent hits, Consumer<Condition> narrow) {
        Consumer<Condition> open = condition -> {
            setSelectedIndex(0);
            narrow.accept(condition);
        };
        SplitPane split = new SplitPane(workbench, open);
        MapPane map = new MapPane(workbench);
        rules = new RulesPane(workbench, open);
        inquiries = List.of(split, map, rules);
        setName("results");
        addTab(Text.of("theory.positions"), hits);
        addTab(Text.of("theory.split"), split);
        addTab(Text.of("theory.map"), map);
        addTab(Text.of("theory.rules"), rules);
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

    public void showRules() {
        setSelectedComponent(rules);
    }
}
