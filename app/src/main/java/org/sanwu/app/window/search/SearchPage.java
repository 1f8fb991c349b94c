package org.sanwu.app.window.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.features.ShapeTerm;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.RulesChooser;
import org.sanwu.app.window.search.form.QueryForm;
import org.sanwu.app.window.shell.Page;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.SearchHost;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.search.query.NamedQuestion;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.Coverage;

/** Asks the tables or the library a question, by a form or as text. The two stay in step. */
public final class SearchPage implements Page, SearchHost {
    private static final String RULES = "search.rules";
    private static final String SCOPE = "search.scope";
    private static final String QUERY = "search.text";
    private static final List<NamedQuestion> SUGGESTED =
            List.of(NamedQuestion.LONGEST_WINS, NamedQuestion.ONLY_ONE_MOVE_WINS, NamedQuestion.WEAKER_SIDE_WINS);

    private final Workbench workbench;
    private final JPanel page =
            new JPanel(new MigLayout("insets 12 16 12 16, gap 16 10", "[284!, fill][grow, fill]", "[][grow, fill]"));
    private final JPanel formHolder = Widgets.panel("insets 0", "[grow, fill]", "");
    private final JComboBox<Scope> scopes = Widgets.choice(List.of(Scope.values()), Text::describe);
    private final QueryField text = new QueryField(this::typed, this::search);
    private final Action find = Actions.of(Text.of("search.find"), null, "ctrl ENTER", this::search);
    private final Action save = Actions.of(Text.of("search.saveQuery"), Icons.STAR, "ctrl S", this::save);
    private final Action clear = Actions.of(Text.of("search.clear"), Icons.ERASER, "ctrl L", this::clear);
    private final Runnable searchSoon = Widgets.debounced(350, this::searchIfDue);
    private final Runnable checkSoon = Widgets.debounced(1000, this::query);
    private final RulesChooser rules;
    private final Questions questions;
    private final ResultsPane results;
    private final Lane asking;
    private QueryForm form;
    private Scope scope;
    private boolean due;

    public SearchPage(Workbench workbench) {
        this.workbench = workbench;
        asking = workbench.jobs().latest();
        rules = new RulesChooser(workbench.settings().get(RULES, Game.CHENGSAN.rules()), this::rulesChosen);
        scope = workbench.settings().get(SCOPE, Scope.TABLES);
        form = new QueryForm(rules.rules(), this::formChanged);
        questions = new Questions(
                workbench, this::arrangeFor, question -> ask(question.rules(), question.scope(), question.text()));
        Action[] suggested = SUGGESTED.stream()
                .map(question -> questions.action(question, rules::rules))
                .toArray(Action[]::new);
        results = new ResultsPane(
                workbench,
                Widgets.emptyPane(Icons.SEARCH, Text.of("search.welcome"), Text.of("search.welcomeAdvice"), suggested),
                this::narrow);
        Widgets.named(scopes, "scope", Text.of("search.where"));
        scopes.addActionListener(event -> scopeChosen(Widgets.chosen(scopes)));
        workbench.onTablesChanged(this::tablesChanged);
        layOut();
        show(rules.rules(), scope, workbench.settings().get(QUERY, ""));
    }

    private void layOut() {
        JButton menu = new JButton(Text.of("search.questions"), Icons.QUESTION.icon());
        menu.addActionListener(event -> questions.menu(rules.rules()).show(menu, 0, menu.getHeight()));
        JPanel top = Widgets.panel("insets 0, gap 6 4, hidemode 3", "[][grow, fill][][][]", "");
        top.add(menu);
        top.add(text, "w 0:0:");
        top.add(scopes);
        top.add(Widgets.primary(find));
        top.add(Widgets.toolButton(save), "wrap");
        top.add(text.problem(), "skip, span, growx, wmin 0");
        JPanel left = Widgets.panel("insets 0, wrap, gapy 8", "[grow, fill]", "[][grow, fill]");
        left.add(rules, "wmin 0");
        left.add(Widgets.scrollDown(formHolder), "wmin 0, h 0:0:");
        page.add(top, "span, wmin 0");
        page.add(left, "hmin 0");
        page.add(results, "w 0:0:, h 0:0:");
    }

    @Override
    public JComponent component() {
        return page;
    }

    @Override
    public List<JMenu> menus() {
        Action edit = Actions.of(Text.of("search.editQuery"), Icons.EDIT, "ctrl F", text::requestFocusInWindow);
        return List.of(Actions.menu(
                Text.of("search.menu"),
                edit,
                find,
                results.stop,
                clear,
                null,
                save,
                null,
                results.findRule,
                null,
                results.open,
                results.addToStudy));
    }

    @Override
    public List<Action> fileActions() {
        return List.of(results.export);
    }

    @Override
    public void shown() {
        workbench.lastGame().filter(game -> !game.equals(rules.rules())).ifPresent(this::rulesChosen);
        text.requestFocusInWindow();
        questions.reload();
        tablesChanged();
    }

    @Override
    public void openSearch(Rules under, String query) {
        ask(under, Scope.TABLES, query);
    }

    @Override
    public void openSimilar(Position position) {
        workbench.show(PageId.SEARCH);
        asking.run(
                        Text.of("search.job"),
                        monitor -> Likeness.of(
                                position,
                                workbench.folder().tables(),
                                workbench.folder().values(monitor)))
                .onDone(like ->
                        ask(position.rules(), like.scope(), like.condition().toString()));
    }

    private void arrangeFor(NamedQuestion question) {
        results.run.clear();
        results.sort(question.goesByTable() ? Request.Sorting.TABLE : Request.Sorting.DEPTH);
    }

    private void ask(Rules under, Scope where, String query) {
        workbench.show(PageId.SEARCH);
        show(under, where, query);
        search();
    }

    private void show(Rules under, Scope where, String query) {
        scope = where;
        scopes.setSelectedItem(where);
        rules.setRules(under);
        form = new QueryForm(under, this::formChanged);
        formHolder.removeAll();
        formHolder.add(form, "wmin 0");
        formHolder.revalidate();
        text.setScope(where);
        text.showText(query);
        query().ifPresent(read -> form.show(read.condition()));
    }

    /** The query that the text asks for; if it is malformed, nothing, and the fault is shown. */
    private Optional<SearchQuery> query() {
        try {
            SearchQuery query = scope.parse(rules.rules(), text.text());
            text.clearFault();
            return Optional.of(query);
        } catch (FaultException e) {
            text.showFault(e.fault());
            return Optional.empty();
        }
    }

    /** Half a word is no fault yet, so one is shown only when the typing pauses. */
    private void typed() {
        due = false;
        try {
            form.show(scope.parse(rules.rules(), text.text()).condition());
        } catch (FaultException unfinished) {
            checkSoon.run();
        }
    }

    private void formChanged() {
        text.showText(form.condition().toString());
        due = true;
        searchSoon.run();
    }

    private void searchIfDue() {
        if (due && text.isEmpty()) clear();
        else if (due) search();
    }

    private void search() {
        due = false;
        asking.cancel();
        query().ifPresentOrElse(
                        query -> {
                            workbench.settings().put(RULES, query.rules());
                            workbench.settings().put(SCOPE, scope);
                            workbench.settings().put(QUERY, text.text());
                            results.search(query, scope);
                        },
                        results.run::clear);
    }

    private void clear() {
        due = false;
        show(rules.rules(), scope, "");
        results.run.clear();
    }

    private void save() {
        if (query().isPresent()) questions.save(rules.rules(), scope, text.text());
    }

    /** What the new rules have no word for, such as a shape on another board, is dropped. */
    private void rulesChosen(Rules chosen) {
        Condition present = form.condition();
        Condition kept = Condition.all(present.conjuncts().stream()
                .filter(part -> carriesOver(part, chosen))
                .toList());
        show(chosen, scope, kept.equals(present) ? text.text() : kept.toString());
        if (text.isEmpty()) results.run.clear();
        else search();
    }

    private boolean carriesOver(Condition part, Rules chosen) {
        if (part.nestedLeaves()
                .anyMatch(leaf -> leaf instanceof ShapeTerm shape
                        && shape.board().size() != chosen.board().size())) return false;
        try {
            scope.parse(chosen, part.toString());
            return true;
        } catch (FaultException foreign) {
            return false;
        }
    }

    private void scopeChosen(Scope chosen) {
        if (chosen != scope) ask(rules.rules(), chosen, text.text());
    }

    /** What the further condition settles is dropped from the query, so that the form can show the rest. */
    private void narrow(Condition further) {
        results.run.request().ifPresent(last -> {
            List<Condition> parts = new ArrayList<>(last.query().condition().conjuncts());
            for (Condition part : further.conjuncts()) {
                if (part instanceof FieldTerm term && term.field() == Field.TABLE) {
                    Material table = Field.material(term.least());
                    parts.removeIf(known -> Narrowing.byMaterial(known, table).isAlways());
                    parts.add(0, QueryForm.material(last.query().rules(), table));
                } else if (!parts.contains(part)) {
                    parts.add(part);
                }
            }
            ask(last.query().rules(), last.scope(), Condition.all(parts).toString());
        });
    }

    /** Searches again if the tables that the hits came from are no longer all that could match. */
    private void tablesChanged() {
        Optional<Request> last = results.run.request();
        Optional<Coverage> covered = results.run.coverage();
        if (last.isEmpty() || covered.isEmpty() || !workbench.isShowing(PageId.SEARCH)) return;
        workbench
                .jobs()
                .quietly(monitor ->
                        Coverage.of(workbench.folder().tables(), last.get().query()))
                .onDone(now -> {
                    if (!now.equals(covered.get()) && results.run.request().equals(last)) results.start(last.get());
                });
    }
}
