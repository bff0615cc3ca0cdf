package dev.boxwood.builder.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boxwood.builder.MeshSource;
import dev.boxwood.builder.internal.UserText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Looks at how a text file starts. */
public final class Heads {
  private Heads() {}

  /** Whether the text's first word is this one, in any case and any encoding. */
  public static boolean startsWithWord(MeshSource source, String word) {
    String text;
    try {
      byte[] utf8 = UserText.asUtf8(new ByteArrayInputStream(source.head())).readAllBytes();
      text = new String(utf8, UTF_8).replace('\u00a0', ' ').stripLeading() + ' ';
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.regionMatches(true, 0, word, 0, word.length())
        && !Character.isLetterOrDigit(text.charAt(word.length()));
  }
}
