package org.sanwu.app.publish.formats.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class TextSpansTest {
    @ParameterizedTest
    @CsvSource({"p, 'Both sides watch their lines. ', '.* '", "div, 双方留意棋形。, '.*[^形]'", "code, x𠮷, '.*[x𠮷]'"})
    void aLongRunIsCutWhereALineMayEnd(String tag, String sentence, String piece) throws ParserConfigurationException {
        Element element = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .newDocument()
                .createElement(tag);
        element.setTextContent(sentence.repeat(3000));
        TextSpans.wrap(element);
        NodeList spans = element.getChildNodes();
        List<String> pieces = IntStream.range(0, spans.getLength())
                .mapToObj(i -> spans.item(i).getTextContent())
                .toList();
        assertThat(pieces).allMatch(text -> text.length() <= TextSpans.LONGEST && text.matches(piece));
        assertThat(String.join("", pieces)).isEqualTo(sentence.repeat(3000));
    }
}
