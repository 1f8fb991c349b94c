package org.sanwu.app.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.lesson.marks.Claim;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;

/** A lesson with nothing left in it that answers a question, for a file whose every byte a pupil can read. */
public final class Unsolved {
    private Unsolved() {}

    /** Nothing follows a question. One that stood within a solution becomes a further position of its chapter. */
    public static Study of(Lesson lesson) {
        List<Chapter> chapters = new ArrayList<>();
        for (Chapter chapter : lesson.study().chapters()) {
            Chapter own = chapter;
            List<Chapter> further = new ArrayList<>();
            for (Place place : chapter.top().walk()) {
                if (Question.at(place).isEmpty()) continue;
                if (Question.above(place).isPresent()) further.add(cut(Lesson.alone(place, true), MovePath.ROOT));
                else own = cut(own, place.path());
            }
            chapters.add(own);
            chapters.addAll(further);
        }
        return lesson.study().withChapters(chapters);
    }

    /** As {@link #of}, with each question as plain text, since a page that judges moves holds the answers. */
    public static Lesson asText(Lesson lesson, Wording wording) {
        Study study = of(lesson);
        return new Lesson(study.withChapters(study.chapters().stream()
                .map(chapter -> asText(chapter, wording))
                .toList()));
    }

    private static Chapter asText(Chapter chapter, Wording wording) {
        Chapter told = chapter;
        for (Place place : chapter.top().walk()) {
            Optional<Question> question = Question.at(place);
            if (question.isEmpty()) continue;
            String hint = question.get().hint();
            String text = String.join(
                    "\n\n",
                    place.annotations().after(),
                    wording.prompt(question.get(), place.position()),
                    hint.isBlank() ? "" : "**" + wording.language().text("publish.hint") + "** " + hint);
            told = told.annotate(
                    place.path(), notes -> Question.removeFrom(notes).withAfter(text.strip()));
        }
        return told;
    }

    private static Chapter cut(Chapter chapter, MovePath question) {
        Chapter bare = chapter;
        for (Place answer : chapter.at(question).children()) bare = bare.delete(answer.path());
        return bare.annotate(question, notes -> {
            Question asked = Question.of(notes).orElseThrow();
            return new Question(asked.prompt(), asked.hint(), "", asked.goal()).putInto(Claim.removeFrom(notes));
        });
    }
}
