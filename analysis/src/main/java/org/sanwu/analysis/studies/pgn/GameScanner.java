package org.sanwu.analysis.studies.pgn;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.studies.pgn.Token.Kind;
import org.sanwu.analysis.work.Monitor;

/**
 * Finds the games in a text, one at a time. A game starts with tags, with a line that holds a position, or with bare
 * moves; it ends with its result or where the next one starts. A mistake in one game never reaches into the next.
 */
public final class GameScanner {
    /** How many moves, comments, brackets and tags a file from outside may have. */
    private static final int MOST_ITEMS = 5_000_000;

    private static final int MOST_GAMES = 100_000;
    private static final int DEEPEST_NESTING = 1000;

    private final Source source;
    private final Lexer lexer;
    private final Layout layout;
    private final Doubts doubts;
    private final boolean fromOutside;
    private final Consumer<Problem> warnings;
    private int at;
    private int items;
    private int games;

    /** Only text from outside is limited, tidied and doubted: what the program wrote for itself must read back as it is. */
    public GameScanner(Source source, boolean fromOutside, Consumer<Problem> warnings) {
        this.source = source;
        this.fromOutside = fromOutside;
        this.warnings = warnings;
        lexer = new Lexer(source);
        layout = new Layout(source);
        doubts = new Doubts(source, warnings);
    }

    /** Throws if a text is beyond the limits, in a fraction of the time and memory that playing its games would take. */
    public static void checkLimits(Source source, Monitor monitor) {
        if (source.length() <= MOST_ITEMS) return;
        GameScanner scanner = new GameScanner(source, true, warning -> {});
        while (scanner.next().isPresent()) monitor.throwIfCancelled();
    }

    /** The next game. Throws if the text has too many games or items. */
    public Optional<GameText> next() {
        skipHeading();
        if (at >= source.length()) return Optional.empty();
        if (++games > MOST_GAMES && fromOutside) throw beyond(PgnFault.TOO_MANY_GAMES.with(MOST_GAMES));
        GameText game = new GameText(source, at);
        readTags(game);
        readMoves(game);
        if (fromOutside) {
            game.tidyResult();
            doubts.check(game);
        }
        return Optional.of(game);
    }

    /** Skips a title or other prose between games, with one warning for all its lines. */
    private void skipHeading() {
        int start = Token.NONE;
        for (skipBlanks(); at < source.length(); skipBlanks()) {
            int end = headingEnd();
            if (end == at) break;
            if (start == Token.NONE) start = at;
            at = end;
        }
        if (start != Token.NONE)
            warnings.accept(source.warning(start, PgnFault.TEXT_SKIPPED.with(source.quote(start, at))));
    }

    private int headingEnd() {
        String line = source.line(at);
        if (source.at(at) == '{') {
            Token comment = lexer.token(at, false);
            int end = Lexer.after(comment, source);
            return Lines.isTag(source.line(source.skipBlanks(end))) ? end : at;
        }
        if (Lines.isTag(line) || Lines.isBrokenTag(line) || Lines.isPosition(line)) return at;
        if (games > 0 && line.equals("*")) return source.lineEnd(at);
        // A first line of moves with a slip in it must be refused, or the rest would be read from the wrong position.
        boolean moves = Lines.startsWithMoves(line)
                || (Lines.mentionsMove(line) && !Lines.opensGame(source.line(layout.nextLine(at))));
        if (!moves) return source.lineEnd(at);
        int prose = layout.proseEnd(at);
        return noMovesGoOn(prose) ? prose : at;
    }

    private boolean noMovesGoOn(int offset) {
        return offset >= source.length() || Lines.opensGame(source.line(offset));
    }

    private void skipBlanks() {
        at = layout.skip(at);
    }

    private void readTags(GameText game) {
        for (; at < source.length(); skipBlanks()) {
            String line = source.line(at);
            Optional<TagPair> tag = source.at(at) == '[' ? TagPair.read(source, at) : position(line);
            if (tag.isPresent()) {
                if (Tags.isSingle(tag.get().name())
                        && game.tag(tag.get().name()).isPresent()) return;
                game.add(tag.get());
                at = tag.get().end();
                count();
                if (source.at(tag.get().start()) != '[') return;
            } else if (source.raw(at) == ';' && game.isTagged()) {
                game.add(lexer.token(at, false));
                at = source.lineEnd(at);
                count();
            } else if (source.at(at) == '[' || Lines.isBrokenTag(line)) {
                game.refuse(at, PgnFault.BAD_TAG.with(source.quote(at, source.lineEnd(at))));
                at = source.lineEnd(at);
            } else {
                return;
            }
        }
    }

    private Optional<TagPair> position(String line) {
        if (!Lines.isPosition(line)) return Optional.empty();
        String name = line.matches("(fen:?\\s*)?[o0@*x]+/.*") ? Tags.FEN : Tags.POSITION;
        int end = source.lineEnd(at);
        return Optional.of(new TagPair(name, source.slice(at, end), at, end));
    }

    private void readMoves(GameText game) {
        Deque<Token> open = new ArrayDeque<>();
        Numbering numbering = new Numbering();
        int lineEnd = Token.NONE;
        for (skipBlanks(); at < source.length(); skipBlanks()) {
            boolean newLine = at > lineEnd;
            if (newLine) lineEnd = source.lineEnd(at);
            if (at > game.start() && startsNextGame(newLine)) break;
            int proseEnd = newLine && at > game.start() ? layout.proseEnd(at) : at;
            if (proseEnd > at) {
                if (!skipProse(game, proseEnd)) break;
                continue;
            }
            if (lexer.isSeparator(at, game.isTagged())) {
                at++;
                continue;
            }
            Token token = lexer.token(at, !open.isEmpty());
            if (open.isEmpty() && numbering.startsAgainAt(token)) break;
            at = Lexer.after(token, source);
            if (token.kind() == Kind.RESULT && open.isEmpty()) {
                game.end(token);
                readLastWords(game);
                break;
            }
            nest(game, token, open);
            game.add(token);
            if (token.kind() != Kind.NUMBER) count();
        }
        if (!open.isEmpty()) game.refuse(open.peek().start(), PgnFault.UNCLOSED_VARIATION.with());
    }

    private boolean startsNextGame(boolean newLine) {
        char c = source.at(at);
        if (c == '[') return Lines.isTag(source.line(at));
        return newLine && c != '{' && c != '(' && c != ';' && !source.isDigit(at) && Lines.isPosition(source.line(at));
    }

    /** Passes over prose within a game, and tells whether the game goes on. Only a number shows that it surely does. */
    private boolean skipProse(GameText game, int end) {
        String next = source.line(end);
        boolean begun = !game.tokens().isEmpty();
        if (noMovesGoOn(end) && (begun || !Lines.startsWithNumber(next))) return false;
        boolean sure = !begun || Lines.startsWithNumber(next) || !Lines.mentionsMove(next);
        game.add(Token.of(sure ? Kind.NOISE : Kind.UNKNOWN, at, end));
        count();
        at = end;
        return true;
    }

    private void nest(GameText game, Token token, Deque<Token> open) {
        if (token.kind() == Kind.OPEN) {
            open.push(token);
            if (fromOutside && open.size() > DEEPEST_NESTING)
                game.refuse(token.start(), PgnFault.TOO_DEEP.with(DEEPEST_NESTING));
        } else if (token.kind() == Kind.CLOSE && open.poll() == null) {
            game.refuse(token.start(), PgnFault.UNOPENED_VARIATION.with());
        }
    }

    /** A comment on the line of the result, or at the very end of the text, belongs to the last move. */
    private void readLastWords(GameText game) {
        while ("*_`|\"".indexOf(source.at(at)) >= 0) at++;
        int next = source.skipBlanks(at);
        if (source.at(next) != '{' && !(source.raw(next) == ';' && game.isTagged())) return;
        Token comment = lexer.token(next, false);
        int end = Lexer.after(comment, source);
        boolean endsText = comment.kind() == Kind.COMMENT && source.skipBlanks(end) >= source.length();
        if (next > source.skipSpaces(at) && !endsText) return;
        game.add(comment);
        at = end;
    }

    private void count() {
        if (++items > MOST_ITEMS && fromOutside) throw beyond(PgnFault.TOO_MANY_ITEMS.with(MOST_ITEMS));
    }

    private FaultException beyond(Fault limit) {
        return new FaultException(
                List.of(source.refusal(Math.min(at, source.length()), limit).located()));
    }

    /** The share of the text that has been read. */
    public double progress() {
        return Math.min(1, (double) at / Math.max(1, source.length()));
    }
}
