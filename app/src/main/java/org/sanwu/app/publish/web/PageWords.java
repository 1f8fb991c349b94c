package org.sanwu.app.publish.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Side;
import org.sanwu.app.publish.Narration;
import org.sanwu.app.text.Language;

/** The words that the page itself needs, each under the last part of its key. The script fills in {0} and {1}. */
final class PageWords {
    private static final List<String> KEYS = List.of(
            "publish.back",
            "publish.next",
            "publish.retry",
            "publish.hint",
            "publish.pass",
            "publish.how",
            "publish.chooseTake",
            "publish.variations",
            "publish.score",
            "publish.contents",
            "pupil.givenAway",
            "pupil.why",
            "pupil.skip",
            "pupil.answer",
            "pupil.undo",
            "pupil.pick",
            "pupil.where",
            "pupil.stuck",
            "pupil.press",
            "pupil.pressSeveral",
            "pupil.oneMore",
            "pupil.more",
            "pupil.name",
            "pupil.nameAdvice",
            "pupil.begin",
            "pupil.toLesson",
            "pupil.summary",
            "pupil.handIn",
            "pupil.solved",
            "pupil.hinted",
            "pupil.mended",
            "pupil.missed",
            "pupil.shown",
            "pupil.begun",
            "pupil.untried",
            "pupil.send",
            "pupil.code",
            "pupil.copy",
            "pupil.copied",
            "pupil.copyByHand",
            "pupil.save",
            "pupil.rename",
            "pupil.forget",
            "pupil.forgetSure",
            "pupil.noStorage",
            "pupil.noScript");

    private PageWords() {}

    static Map<String, String> of(Narration narration) {
        Language language = narration.language();
        Map<String, String> words = new LinkedHashMap<>();
        for (String key : KEYS) words.put(key.substring(key.indexOf('.') + 1), language.text(key));
        for (MoveFault fault : List.of(
                MoveFault.OCCUPIED,
                MoveFault.BLOCKED_BY_GREY,
                MoveFault.NOT_ADJACENT,
                MoveFault.NOT_OWN_STONE,
                MoveFault.NOT_ENEMY_STONE))
            words.put(fault.name(), narration.plainRefusal(fault).orElseGet(() -> language.text(Language.key(fault))));
        for (Side side : Side.values()) words.put(side.name(), language.describe(side));
        return words;
    }
}
