package dev.boxwood.builder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.text.Normalizer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Text from users' files, on its way in and on its way into a message. */
public final class UserText {
  private static final int MAX_QUOTED = 60;

  private UserText() {}

  /** Drops a byte-order mark, and turns the UTF-16 or UTF-32 that it announces into UTF-8. */
  public static InputStream asUtf8(InputStream bytes) throws IOException {
    BOMInputStream text =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
            .get();
    if (!text.hasBOM() || text.hasBOM(ByteOrderMark.UTF_8)) {
      return text;
    }
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(text, Charset.forName(text.getBOMCharsetName())))
        .setCharset(UTF_8)
        .get();
  }

  /** Composes accents, which macOS often stores apart, so that names that look equal are. */
  public static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  /** Returns the text in quotes, short and without control characters. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < Math.min(text.length(), MAX_QUOTED); i++) {
      quoted.append(Character.isISOControl(text.charAt(i)) ? '?' : text.charAt(i));
    }
    return quoted.append(text.length() > MAX_QUOTED ? "...\"" : "\"").toString();
  }
}
