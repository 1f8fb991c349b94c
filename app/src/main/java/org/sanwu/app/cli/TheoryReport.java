package org.sanwu.app.cli;

import java.util.List;
import java.util.stream.Collectors;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.app.text.RuleWords;
import org.sanwu.app.text.SearchWords;
import org.sanwu.app.text.Text;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.theory.BoardMap;
import org.sanwu.db.search.theory.Grouping;
import org.sanwu.db.search.theory.RuleOfThumb;
import org.sanwu.db.search.theory.Theory;

/** Prints what {@code search} draws from all hits, for people or as rows. */
record TheoryReport(SanwuCommand command) {

    void print(Grouping grouping) {
        Field field = grouping.field();
        Columns table = new Columns(1);
        table.addHeadings(field + "," + Text.of("search.splitHeadings"));
        for (Grouping.Group group : grouping.groups()) {
            String value = group.value() == Field.ABSENT ? "-" : field.write(group.value());
            Counts.Split hits = group.hits();
            if (command.tsv()) command.row(value, hits.wins(), hits.draws(), hits.losses());
            table.add(value, hits.wins(), hits.draws(), hits.losses(), hits.total());
        }
        if (grouping.groups().isEmpty()) command.say(Text.of("search.none"));
        else if (!command.tsv()) table.print(command.out());
    }

    void print(BoardMap map) {
        if (map.all().total() == 0) {
            command.say(Text.of("search.none"));
            return;
        }
        command.say(SearchWords.summary(map));
        Columns table = new Columns(2);
        table.addHeadings(Text.of("theory.mapHeadings"));
        add("own", map.own(), table);
        add("enemy", map.enemy(), table);
        if (!command.tsv()) table.print(command.out());
    }

    private void add(String side, List<BoardMap.Spot> spots, Columns table) {
        for (BoardMap.Spot spot : spots) {
            Counts.Split there = spot.placements();
            if (command.tsv())
                spot.points().forEach(point -> command.row(side, point, there.wins(), there.draws(), there.losses()));
            String points = spot.points().stream().map(Point::toString).collect(Collectors.joining(" "));
            table.add(side, points, there.wins(), there.draws(), there.losses(), SearchWords.percent(there));
        }
    }

    void print(Theory theory) {
        command.say(theory.rules().isEmpty() ? SearchWords.nothingToTell(theory.all()) : RuleWords.summary(theory));
        for (RuleOfThumb rule : theory.rules()) {
            Counts.Split hits = rule.hits();
            if (command.tsv()) {
                command.row(rule.condition(), rule.prediction(), hits.wins(), hits.draws(), hits.losses());
            } else {
                command.out().println();
                command.out().println(RuleWords.sentence(theory, rule));
                command.out().println("  " + RuleWords.exceptions(rule));
                command.out().println("  " + theory.query().and(rule.condition()));
            }
        }
    }
}
