package org.sanwu.puzzles.training;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Typing;

/**
 * The names in a class list, as it was typed, copied from a spreadsheet or saved as CSV.
 *
 * @param columns where they stand, from 0
 */
public record NameList(List<Integer> columns, List<String> names) {
    private static final List<String> SEPARATORS = List.of("\t", ";", ",", "，", "；", "、", "|");
    private static final Pattern HEADING = Pattern.compile(
            "(full|(pupil|student|child)('?s)?)?names?(of(pupil|student))?|pupils?|students?|(学生|学员|學生)?(姓名|名字)|学生|学员|學生");
    private static final Pattern PART_HEADING = Pattern.compile("(first|last|given|family|sur|fore)names?|姓|名");
    private static final String WORDS = "\\p{L}[^\\d@]*";
    private static final Pattern SUM = Pattern.compile("(grand)?totals?|sum|average|合计|总计|平均");
    /** Excel's note of the separator, a comment, or a chat program's fence. */
    private static final Pattern REMARK = Pattern.compile("sep=.?|# .*|```.*");
    /** A list's numbering or bullet, or the apostrophe that keeps a cell text. */
    private static final Pattern LEAD = Pattern.compile("^(\\d{1,3} ?[.)．） ] ?(?=\\p{L})|[-*•] |'(?=\\P{L}))");

    public NameList {
        columns = List.copyOf(columns);
        names = List.copyOf(names);
    }

    /** The ways to read a text, the likeliest first, and then each column of words by itself; throws a {@link TrainingFault}. */
    public static List<NameList> read(String text) {
        List<List<String>> rows = rows(text);
        List<Integer> all = IntStream.range(
                        0, rows.stream().mapToInt(List::size).max().orElse(0))
                .boxed()
                .toList();
        List<Integer> roles =
                all.stream().filter(column -> holdsRoles(rows, column)).toList();
        int heading = IntStream.range(0, rows.size())
                .filter(row -> !roles.containsAll(headings(rows.get(row))) && !isTitle(rows, row))
                .findFirst()
                .orElse(-1);
        List<Integer> headed = heading < 0 ? List.of() : headings(rows.get(heading));
        List<List<String>> body = rows.stream()
                .skip(heading + 1L)
                .filter(row -> Collections.disjoint(headings(row), headed) && !isSum(row))
                .toList();
        NameList likeliest = heading < 0 ? unheaded(body, all) : headed(body, rows.get(heading));
        Stream<NameList> others = all.stream()
                .filter(column -> all.size() == 1
                        || body.stream().anyMatch(row -> cell(row, column).matches(".*\\p{L}.*")))
                .map(column -> joined(body, List.of(column)));
        return Stream.concat(Stream.of(likeliest), others)
                .filter(list -> !list.names.isEmpty())
                .distinct()
                .toList();
    }

    private static List<List<String>> rows(String text) {
        if (text.indexOf('\0') >= 0) throw TrainingFault.LIST_NOT_TEXT.exception();
        String separator = Collections.max(
                SEPARATORS,
                Comparator.comparingLong(
                        sign -> text.lines().filter(line -> line.contains(sign)).count()));
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<List<String>> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord row : parser) rows.add(row.stream().map(Pupils::tidy).toList());
        } catch (IOException | UncheckedIOException e) {
            throw new FaultException(TrainingFault.LIST_OPEN_QUOTE.with(rows.size() + 1), e);
        }
        rows.removeIf(row -> row.stream().allMatch(String::isEmpty)
                || REMARK.matcher(row.get(0)).matches());
        return rows;
    }

    private static List<Integer> headings(List<String> row) {
        return Stream.concat(find(row, HEADING).stream(), find(row, PART_HEADING).stream())
                .toList();
    }

    /** As "Pupils" is, alone in its row above the heading. */
    private static boolean isTitle(List<List<String>> rows, int row) {
        return rows.get(row).stream().filter(cell -> !cell.isEmpty()).count() == 1
                && row + 1 < rows.size()
                && !headings(rows.get(row + 1)).isEmpty();
    }

    /** A word such as "Student" is no heading where it stands in most rows. */
    private static boolean holdsRoles(List<List<String>> rows, int column) {
        long roles = rows.stream()
                .filter(row -> !find(List.of(cell(row, column)), HEADING).isEmpty())
                .count();
        return roles > 1 && 2 * roles > rows.size();
    }

    /** Beside other words, "Sum" is a family name and "average" a grade. */
    private static boolean isSum(List<String> row) {
        return !find(row, SUM).isEmpty()
                && row.stream().filter(cell -> cell.matches(WORDS)).count() == 1;
    }

    private static List<Integer> find(List<String> row, Pattern word) {
        return IntStream.range(0, row.size())
                .filter(column -> word.matcher(Typing.fold(row.get(column)).replaceAll("\\(.*\\)|[\\s_:*-]", ""))
                        .matches())
                .boxed()
                .toList();
    }

    /** A heading that stands twice has the list's second half beside its first. */
    private static NameList headed(List<List<String>> body, List<String> heading) {
        List<Integer> whole = find(heading, HEADING);
        List<Integer> parts = find(heading, PART_HEADING);
        if (!parts.isEmpty() && (parts.size() > 1 || whole.size() < 2)) {
            return joined(
                    body,
                    parts.size() > 1
                            ? parts
                            : Stream.concat(whole.stream(), parts.stream())
                                    .sorted()
                                    .toList());
        }
        String fullest =
                heading.get(Collections.max(whole, Comparator.comparingLong(column -> distinctNames(body, column))));
        return apart(
                body,
                whole.stream()
                        .filter(column -> heading.get(column).equals(fullest))
                        .toList());
    }

    /** Names are words that most rows have, and that differ from row to row. */
    private static NameList unheaded(List<List<String>> body, List<Integer> all) {
        if (body.size() == 1)
            return apart(
                    body,
                    all.stream()
                            .filter(column -> all.size() == 1 || distinctNames(body, column) > 0)
                            .toList());
        return joined(
                body,
                all.stream()
                        .filter(column -> 3 * distinctNames(body, column) > 2L * body.size())
                        .toList());
    }

    private static long distinctNames(List<List<String>> body, int column) {
        return body.stream()
                .map(row -> cell(row, column))
                .filter(cell -> cell.matches(WORDS))
                .distinct()
                .count();
    }

    private static NameList apart(List<List<String>> body, List<Integer> columns) {
        return new NameList(
                columns,
                columns.stream()
                        .flatMap(column -> joined(body, List.of(column)).names.stream())
                        .toList());
    }

    private static NameList joined(List<List<String>> body, List<Integer> columns) {
        return new NameList(
                columns,
                body.stream()
                        .map(row -> columns.stream()
                                .map(column -> cell(row, column))
                                .reduce("", NameList::join)
                                .strip())
                        .filter(name -> name.codePoints().anyMatch(Character::isLetterOrDigit))
                        .toList());
    }

    private static String join(String first, String second) {
        return first + ((first + second).codePoints().allMatch(Character::isIdeographic) ? "" : " ") + second;
    }

    private static String cell(List<String> row, int column) {
        return column < row.size() ? LEAD.matcher(row.get(column)).replaceFirst("") : "";
    }
}
