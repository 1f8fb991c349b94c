package org.sanwu.app.window.shell;

import org.sanwu.puzzles.course.Course;

/** What other pages may ask of the Lessons page. */
public interface LessonHost {
    /** Brings the page into view, and plays the course from where the chosen pupil left off. */
    void openCourse(Course course);
}
