package org.sanwu.app.window.search;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.search.query.NamedQuestion;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.saved.SavedQueries;
import org.sanwu.db.search.saved.SavedQuery;

/** The named questions and the user's saved queries, as a menu. */
final class Questions {
    private final Workbench workbench;
    private final Consumer<NamedQuestion> named;
    private final Consumer<SavedQuery> ask;
    private final Lane storing;
    private List<SavedQuery> saved = List.of();

    /** The first listener hears of a named question just before the second is asked its query. */
    Questions(Workbench workbench, Consumer<NamedQuestion> named, Consumer<SavedQuery> ask) {
        this.named = named;
        this.workbench = workbench;
        this.ask = ask;
        storing = workbench.jobs().inOrder();
    }

    Action action(NamedQuestion question, Supplier<Rules> rules) {
        String name = Text.describe(question);
        Action action = Actions.of(name, () -> {
            named.accept(question);
            ask.accept(new SavedQuery(name, rules.get(), Scope.TABLES, question.query()));
        });
        action.putValue(Action.SHORT_DESCRIPTION, question.query());
        return action;
    }

    JPopupMenu menu(Rules rules) {
        JPopupMenu menu = new JPopupMenu();
        if (!saved.isEmpty()) {
            JMenu mine = new JMenu(Text.of("search.saved"));
            JMenu forget = new JMenu(Text.of("search.forget"));
            for (SavedQuery query : saved) {
                mine.add(item(query, () -> ask.accept(query)));
                forget.add(item(query, () -> forget(query)));
            }
            mine.setIcon(Icons.STAR.icon());
            mine.addSeparator();
            mine.add(forget);
            menu.add(mine);
            menu.addSeparator();
        }
        NamedQuestion.under(rules).forEach(question -> menu.add(action(question, () -> rules)));
        return menu;
    }

    private static JMenuItem item(SavedQuery query, Runnable chosen) {
        JMenuItem item = Widgets.plain(new JMenuItem());
        item.setText(Typing.excerpt(query.name()));
        item.setToolTipText(Text.describe(query.rules().game()) + " · " + Typing.excerpt(query.text()));
        item.addActionListener(event -> chosen.run());
        return item;
    }

    /** Reads the saved queries again, as another process or a restore may have added some. */
    void reload() {
        change(store -> {});
    }

    void save(Rules rules, Scope scope, String text) {
        Optional<String> name =
                Dialogs.ask(workbench.window(), Text.of("search.nameQuery"), "", Text.of("search.save"));
        if (name.isEmpty()) return;
        SavedQuery query = new SavedQuery(name.get(), rules, scope, text);
        List<SavedQuery> namesakes = saved.stream()
                .filter(other -> other.name().equals(query.name()) && !other.equals(query))
                .toList();
        if (!namesakes.isEmpty()
                && !Dialogs.confirm(
                        workbench.window(),
                        Text.of("search.replaceQuery", query.name()),
                        namesakes.get(0).text(),
                        Text.of("search.replace"))) return;
        change(store -> {
                    store.add(query);
                    namesakes.forEach(store::delete);
                })
                .onDone(all -> workbench.status().flash(Text.of("search.savedAs", query.name())));
    }

    private void forget(SavedQuery query) {
        if (Dialogs.confirm(
                workbench.window(),
                Text.of("search.forgetQuery", query.name()),
                query.text(),
                Text.of("search.forget"))) change(store -> store.delete(query));
    }

    private Job<List<SavedQuery>> change(Consumer<SavedQueries> work) {
        return storing.run(monitor -> {
                    SavedQueries store = new SavedQueries(workbench.folder().database());
                    work.accept(store);
                    return store.all();
                })
                .onDone(all -> saved = all);
    }
}
