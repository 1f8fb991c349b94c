package org.sanwu.db.search.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;

class SearchQueryTest {
    private static final Rules RULES = Game.CHENGSAN.rules();

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
                    moves:1 depth:2 OR moves:3          ; (moves:1 depth:2) OR moves:3
                    moves:1 OR NOT depth:2              ; moves:1 OR NOT depth:2
                    moves:1 (depth:2||-depth:3)         ; moves:1 (depth:2 OR NOT depth:3)
                    NOT NOT +mutual:true                ; mutual:true
                    -(moves:1 AND depth:2)              ; NOT (moves:1 depth:2)
                    result:(win OR "draw") depth:(>3 -7); (result:win OR result:draw) depth:[4 TO *] NOT depth:7
                    depth:{8 TO 12} moves:<=3           ; depth:[9 TO 11] moves:[0 TO 3]
                    depth:[-5 TO 99999999999999]        ; depth:[0 TO 1000000000]
                    depth:[9 TO 3]                      ; NOT *
                    -Next:(best:(moves:1 OR moves:2))   ; NOT next:(best:(moves:1 OR moves:2))
                    moves:winning depth:{moves TO 9]    ; moves:=winning depth:>moves depth:[0 TO 9]
                    shape:"KEY A1–D1×g7 own a4"         ; shape:"own a4 key a1-d1xg7"
                    key:*                               ; key:quiet OR key:take OR key:sacrifice OR key:opens
                    *:* depth:*                         ; depth:[0 TO *]
                    table:4v* OR table:>3v12            ; own.stones:4 OR table:[4v3 TO *]
                    Result : WIN or Table:4V3           ; result:win OR table:4v3
                    （result：win）　shape：“own D1, a1”   ; result:win shape:"own a1 d1"
                    """)
    void readsAsAReaderWould(String text, String plain) {
        assertThat(SearchQuery.parse(RULES, text)).hasToString(plain);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
                    result:win dpeth:3       ; UNKNOWN_FIELD ; 12 ; depth
                    threats:1                ; UNKNOWN_FIELD ; 1  ; own.threats
                    enemy.mob:1              ; UNKNOWN_FIELD ; 1  ; enemy.mobility
                    result:lose              ; UNKNOWN_VALUE ; 8  ; loss
                    key:sac                  ; UNKNOWN_VALUE ; 5  ; sacrifice
                    own.formed:lien          ; UNKNOWN_VALUE ; 12 ; line
                    colour:white             ; NO_SUCH_FIELD ; 1  ;
                    nxet:(*)                 ; UNKNOWN_FIELD ; 1  ; next
                    next:result:win          ; QUERY_EXPECTED ; 6 ;
                    moves:>enemy.mobilty     ; UNKNOWN_FIELD ; 8  ; enemy.mobility
                    moves:>result            ; NOT_COMPARABLE ; 8 ;
                    bans:any                 ; ONLY_WUFU     ; 1  ;
                    shape:"key a1-g1"        ; SHAPE_KEY     ; 12 ;
                    shape:"own a1 key"       ; SHAPE_KEY     ; 15 ;
                    shape:"own d1 key a1-d1" ; SHAPE_CLASH   ; 19 ;
                    table:4x3                ; UNKNOWN_TABLE ; 7  ; 4v3
                    zugzwang                 ; FIELD_MISSING ; 1  ; zugzwang:true
                    depth:3 win              ; FIELD_MISSING ; 9  ; result:win
                    unbanned:win             ; ONLY_WUFU     ; 1  ;
                    depth:deep               ; NOT_A_NUMBER  ; 7  ;
                    depth:                   ; VALUE_MISSING ; 7  ;
                    depth:[3 5]              ; BAD_RANGE     ; 7  ;
                    depth:[3 TO 5            ; UNCLOSED      ; 7  ; ]
                    result:[win TO loss]     ; NO_RANGES     ; 8  ;
                    moves:1 (depth:3         ; UNCLOSED      ; 9  ; )
                    depth:3)                 ; UNEXPECTED    ; 8  ; )
                    depth:3 OR               ; TERM_EXPECTED ; 11 ;
                    AND depth:3              ; TERM_EXPECTED ; 1  ;
                    ()                       ; TERM_EXPECTED ; 2  ;
                    shape:"own a1            ; UNCLOSED      ; 7  ;
                    shape:"own a2"           ; SHAPE_WORD    ; 12 ; a1
                    shape:"own a1 enmy d1"   ; SHAPE_WORD    ; 15 ; enemy
                    shape:"own a1 enemy a1"  ; SHAPE_CLASH   ; 21 ;
                    shape:"a1"               ; SHAPE_FORM    ; 8  ;
                    """)
    void pointsAtTheFault(String text, QueryFault reason, int column, String suggestion) {
        Fault fault = faultOf(text);
        assertThat(fault.reason()).isEqualTo(reason);
        assertThat(fault.details().get(0)).isEqualTo(column);
        if (suggestion != null) {
            assertThat(fault.details()).containsAnyOf(suggestion, QueryFault.DID_YOU_MEAN.with(suggestion));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"colour:white", "x:1", "banana", "result:maybe", "own.formed:square", "shape:\"own middle\""})
    void suggestsNothingThatIsNotNear(String text) {
        assertThat(faultOf(text).details(Fault.class)).isEmpty();
    }

    @Test
    void refusesAbsurdQueries() {
        assertThat(faultOf("next:(".repeat(6) + "*" + ")".repeat(6)).reason()).isEqualTo(QueryFault.TOO_FAR_AHEAD);
        assertThat(faultOf("line:(NOT best:(".repeat(600)).reason()).isEqualTo(QueryFault.TOO_FAR_AHEAD);
        assertThat(faultOf(" ").reason()).isEqualTo(QueryFault.EMPTY);
        assertThat(faultOf("depth:1 ".repeat(100_000)).reason()).isEqualTo(QueryFault.TOO_LONG);
        assertThat(faultOf("depth:1 ".repeat(501)).reason()).isEqualTo(QueryFault.TOO_MANY_TERMS);
        assertThat(faultOf("(".repeat(4000) + "depth:1" + ")".repeat(4000)).reason())
                .isEqualTo(QueryFault.TOO_DEEP);
        assertThat(faultOf("-".repeat(9000) + "depth:1").reason()).isEqualTo(QueryFault.TOO_DEEP);
    }

    @Test
    void anyTextIsReadOrRefusedAndWhatIsReadCanBeWrittenBack() {
        List<String> pieces = List.of(
                "depth",
                "table",
                "shape",
                "comment",
                "result",
                "next",
                "moves",
                " key a1-d1",
                ":",
                ":",
                "3",
                "4v3",
                "own a1",
                "win",
                " ",
                " ",
                " OR ",
                " TO ",
                "(",
                ")",
                "[",
                "]",
                "{",
                "\"",
                "\\",
                "*",
                "-",
                ">",
                "|",
                "&",
                "棋",
                "😀",
                "\0",
                "“");
        Random random = new Random(4);
        int read = 0;
        for (int i = 0; i < 5000; i++) {
            String text = random.ints(1 + random.nextInt(7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            SearchQuery query;
            try {
                query = SearchQuery.parseWithWords(RULES, text);
            } catch (FaultException refused) {
                assertThat(refused.fault().reason()).isInstanceOf(QueryFault.class);
                continue;
            }
            assertThat(SearchQuery.parseWithWords(RULES, query.toString()))
                    .as(text)
                    .isEqualTo(query);
            read++;
        }
        assertThat(read).isGreaterThan(500);
    }

    private static Fault faultOf(String text) {
        return catchThrowableOfType(FaultException.class, () -> SearchQuery.parse(RULES, text))
                .fault();
    }
}
