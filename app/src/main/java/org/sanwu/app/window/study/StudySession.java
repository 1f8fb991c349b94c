package org.sanwu.app.window.study;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.History;
import org.sanwu.analysis.studies.tree.History.Step;
import org.sanwu.analysis.studies.tree.History.Version;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.puzzles.lesson.editing.Gap;

/**
 * The study that is open, the selected node and the undo history. It needs no window, and belongs to one thread; the
 * values that it hands out are immutable and may go to any other.
 */
public final class StudySession {
    /**
     * What has just happened.
     *
     * @param opened another study took the place of the last
     * @param edited the study differs, which includes being opened
     * @param moved another node is selected, or the node has another position
     */
    public record Change(boolean opened, boolean edited, boolean moved) {}

    private final List<Consumer<Change>> listeners = new CopyOnWriteArrayList<>();
    private final Map<String, MovePath> lastPaths = new HashMap<>();
    private History history = new History();
    private Study study;
    private Chapter chapter;
    private Place place;

    /** The name of the last step while further typing may still join it. */
    private String typing = "";

    public StudySession(Study study) {
        this.study = study;
        chapter = study.chapters().get(0);
        place = chapter.top();
    }

    public Study study() {
        return study;
    }

    public Chapter chapter() {
        return chapter;
    }

    /** The selected node. */
    public Place place() {
        return place;
    }

    public Address address() {
        return new Address(chapter.id(), place.path());
    }

    public Position position() {
        return place.position();
    }

    public void addListener(Consumer<Change> listener) {
        listeners.add(listener);
    }

    /** Replaces the study, with a history of its own. */
    void open(Study other, Address cursor, History itsHistory) {
        history = itsHistory;
        lastPaths.clear();
        show(new Version(other, cursor), true);
    }

    History history() {
        return history;
    }

    /** Selects the node, or the last one on the way to it that exists. */
    public void goTo(Address address) {
        if (!address.equals(address())) show(new Version(study, address), false);
    }

    /** As {@link #goTo(Address)} within the chapter. */
    public void goTo(MovePath path) {
        goTo(new Address(chapter.id(), path));
    }

    /** Selects the node at which the chapter was last left. */
    void goToChapter(int index) {
        String id = study.chapters().get(index).id();
        goTo(new Address(id, lastPaths.getOrDefault(id, MovePath.ROOT)));
    }

    /** Plays a move, which adds it unless it is there; throws the rule that it breaks. */
    public void play(Move move) {
        play(List.of(move));
    }

    /** Plays moves that follow one another, as one step. */
    void play(List<Move> line) {
        if (line.isEmpty()) return;
        MovePath path = place.path();
        String name = Text.of("study.edit.move", line.get(line.size() - 1));
        edit(name, study.with(chapter.addLine(path, line)), new Address(chapter.id(), path.then(line)));
    }

    /** Adds moves after the selected node, which stays selected. */
    public void addLine(String name, List<Move> line) {
        editChapter(name, current -> current.addLine(place.path(), line));
    }

    /** Adds a chapter at the end and selects its start. */
    public void addChapter(Chapter added) {
        Chapter own = study.indexOf(added.id()) < 0 ? added : added.withId(Chapter.newId());
        edit(Text.of("study.edit.addChapter"), study.with(own), Address.start(own));
    }

    /** The place in the outline just after the open chapter, under its heading. */
    public Gap gapAfter() {
        return Gap.after(study, chapter.id());
    }

    /** Puts new chapters into the outline and selects the start of the first. */
    public void insert(String name, Gap gap, List<Chapter> added) {
        edit(name, gap.insert(study, added), Address.start(added.get(0)));
    }

    /** Changes the annotations of the selected node. */
    public void annotate(String name, UnaryOperator<Annotations> change) {
        editChapter(name, current -> current.annotate(place.path(), change));
    }

    /** As {@link #annotate}, but calls under one name with nothing between them are one step, as keystrokes should be. */
    public void type(String name, UnaryOperator<Annotations> change) {
        typeInStudy(name, current -> current.with(chapter.annotate(place.path(), change)));
    }

    /** As {@link #type}, for a text that belongs to no node. */
    public void typeInStudy(String name, UnaryOperator<Study> change) {
        Study edited = change.apply(study);
        if (edited.equals(study)) return;
        Version after = new Version(edited, address());
        if (typing.equals(name)) history.extend(after);
        else history.record(new Step(name, version(), after));
        show(after, false);
        typing = name;
    }

    public void editChapter(String name, UnaryOperator<Chapter> change) {
        edit(name, current -> current.with(change.apply(chapter)));
    }

    /** One undoable step, named in the user's language. If it changes nothing, it is not recorded. */
    public void edit(String name, UnaryOperator<Study> change) {
        edit(name, change.apply(study), address());
    }

    /** One undoable step to this version of the study, with this node selected. */
    public void edit(String name, Study edited, Address cursor) {
        if (edited.equals(study)) {
            goTo(cursor);
            return;
        }
        Version after = new Version(edited, cursor);
        history.record(new Step(name, version(), after));
        show(after, false);
    }

    public void undo() {
        history.undo().ifPresent(version -> show(version, false));
    }

    public void redo() {
        history.redo().ifPresent(version -> show(version, false));
    }

    private Version version() {
        return new Version(study, address());
    }

    private void show(Version version, boolean opened) {
        Version before = version();
        Position position = position();
        int index = version.study().indexOf(version.cursor().chapterId());
        int neighbour = opened
                ? 0
                : Math.min(
                        study.indexOf(chapter.id()), version.study().chapters().size() - 1);
        typing = "";
        study = version.study();
        chapter = study.chapters().get(index < 0 ? neighbour : index);
        place = chapter.nearest(index < 0 ? MovePath.ROOT : version.cursor().path());
        lastPaths.put(chapter.id(), place.path());
        Change change = new Change(
                opened,
                opened || !study.equals(before.study()),
                opened || !address().equals(before.cursor()) || !position().equals(position));
        listeners.forEach(listener -> listener.accept(change));
    }
}
