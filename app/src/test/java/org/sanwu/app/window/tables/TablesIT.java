package org.sanwu.app.window.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JPanel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.Page;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.SearchHost;
import org.sanwu.app.window.study.OpenStudy;
import org.sanwu.app.window.study.StudySession;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.TableSearch;

class TablesIT {
    private static final Rules RULES = Game.CHENGSAN.rules();

    @RegisterExtension
    final Desk desk = new Desk();

    @TempDir
    Path elsewhere;

    private final List<String> queries = new CopyOnWriteArrayList<>();

    /** Notes the queries, which the test then counts by the real search. */
    private final class SearchLog implements Page, SearchHost {
        @Override
        public JComponent component() {
            return new JPanel();
        }

        @Override
        public void openSearch(Rules rules, String query) {
            queries.add(query);
        }

        @Override
        public void openSimilar(Position position) {
            throw new AssertionError();
        }
    }

    private TableStore store() {
        return desk.workbench().folder().tables();
    }

    private String countOfLastQuery() {
        SearchQuery query = SearchQuery.parse(RULES, queries.get(queries.size() - 1));
        long count = TableSearch.prepare(store(), query, Monitor.NONE)
                .count(Monitor.NONE)
                .total();
        return String.format(Locale.ENGLISH, "%,d", count);
    }

    private String spoken(Component component) {
        return desk.get(() -> component.getAccessibleContext().getAccessibleName());
    }

    private void chooseFolder(Path folder) {
        JFileChooser chooser = desk.find(JFileChooser.class);
        desk.post(() -> {
            chooser.setSelectedFile(folder.toFile());
            chooser.approveSelection();
        });
    }

    @Test
    void everyNumberOpensThePositionsThatItCountsAndASolveIsEstimatedFirst() {
        desk.with(PageId.SEARCH, workbench -> new SearchLog())
                .open(PageId.TABLES)
                .awaitText("4 of 100 solved");
        for (String name : List.of("all", "win", "draw", "loss", "mutual")) {
            JButton figure = desk.find(JButton.class, "figure." + name);
            desk.click(figure);
            assertThat(spoken(figure)).endsWith(" " + countOfLastQuery());
        }
        desk.screenshot("tables");
        int longest = store().table(RULES, Material.SMALL).summary().longest(Outcome.WIN);
        desk.click("figure.longest.win");
        assertThat(queries).last().isEqualTo("table:4v4 result:win depth:" + longest);

        DepthChart chart = desk.find(DepthChart.class);
        desk.click(chart, desk.get(() -> chart.bounds(Value.loss(8)).getBounds()), 1);
        assertThat(spoken(chart)).isEqualTo(countOfLastQuery() + " positions are lost in 8 plies");
        desk.focus(chart);
        desk.press("RIGHT", "ENTER");
        assertThat(queries).last().isEqualTo("table:4v4 result:win depth:9");

        desk.click("example.DEEPEST_WIN");
        Position opened = OpenStudy.ask(desk, StudySession::position);
        assertThat(store().probe(opened).known()).contains(Value.win(longest));
        desk.go(PageId.TABLES);
        estimateSolveAndCancel();
    }

    @Tag("slow")
    @Test
    void theWholeGameIsOfferedWithItsCostAndItsOutcomesFillTheGrid() {
        desk.open(PageId.WELCOME).awaitText("MiB of disk");
        desk.screenshot("welcome-offer");
        desk.go(PageId.TABLES);
        desk.awaitText("MiB of disk");
        desk.click("solveWholeGame");
        desk.awaitText("is being solved");
        desk.await("eight stones", () -> store().outcomes().has(RULES, 8));
        desk.screenshot("tables-outcomes-solving");
        desk.click("job.cancelWide");
        desk.awaitText("MiB of disk");
        desk.click("table.5v3");
        desk.awaitText("5v3: 99% won");
        desk.screenshot("tables-outcomes");

        desk.menu("Delete the outcome tables…");
        desk.click("Delete");
        desk.await("the deletion", () -> store().layerIds().isEmpty());
        assertThat(store().solved(RULES)).hasSize(4);
    }

    private void estimateSolveAndCancel() {
        desk.click("Solve all");
        desk.awaitText("Sanwu may use only");
        assertThat(desk.texts()).doesNotContain("Solve").anyMatch(text -> text.startsWith("See the largest that fits"));
        desk.click("table.6v6");
        desk.awaitText("12 tables");
        assertThat(desk.texts()).contains("Time", "Memory", "Disk");
        desk.click("Solve");
        desk.awaitText("%");
        desk.screenshot("tables-solving");
        desk.click("job.cancelWide");
        desk.awaitIdle();
        assertThat(store().has(RULES, new Material(6, 6))).isFalse();
    }

    @Tag("slow")
    @Test
    void replacesADamagedTableAndLooksAfterTheFiles() throws IOException {
        Material small = new Material(3, 3);
        desk.with(PageId.RULES, workbench -> JPanel::new).open(PageId.RULES);
        Path file = new TableId(RULES, small).file(store().directory());
        Path copy = new TableId(RULES, small).file(elsewhere.resolve("copied"));
        Files.createDirectories(copy.getParent());
        byte[] bytes = Files.readAllBytes(Files.copy(file, copy));
        Files.delete(file);
        Files.write(file, Arrays.copyOf(bytes, bytes.length / 2));
        desk.go(PageId.TABLES);
        desk.click("table.3v3");
        desk.awaitText("The table 3v3 is damaged");
        desk.screenshot("tables-damaged");
        desk.click("Solve");
        desk.awaitText("4 of 100 solved");

        desk.menu("Verify this table…");
        desk.click("Verify everything");
        desk.awaitText("No fault was found");
        desk.click("OK");

        desk.menu("Delete this table…");
        desk.click("Delete");
        desk.awaitText("3 of 100 solved");
        assertThat(file).doesNotExist();

        desk.menu("Import tables from another computer…");
        chooseFolder(elsewhere.resolve("copied"));
        desk.awaitText("1 table was imported");
        desk.click("OK");
        desk.awaitText("4 of 100 solved");

        Path disk = Files.createDirectory(elsewhere.resolve("other disk"));
        desk.menu("Move the tables to another folder…");
        chooseFolder(disk);
        desk.click("Move");
        desk.await(
                "the move",
                () -> desk.workbench().status().component().getText().contains("The tables are now in"));
        assertThat(new TableId(RULES, small).file(disk)).hasBinaryContent(bytes);
        assertThat(file).doesNotExist();
    }
}
