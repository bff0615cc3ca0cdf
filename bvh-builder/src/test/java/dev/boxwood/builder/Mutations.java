package dev.boxwood.builder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Random;

/** Seeded damage to input files. */
public final class Mutations {
  private static final List<String> PIECES =
      List.of(
          "",
          "\n",
          "\r",
          "\\",
          "\\\n",
          " ",
          "#",
          "/",
          "-",
          ",",
          ";",
          ".",
          "\"",
          "0",
          "\0",
          "1e308",
          "nan",
          "99999999999");

  private Mutations() {}

  /** Returns a copy with a few stretches replaced by odd text, random bytes or other stretches. */
  public static byte[] of(byte[] original, Random random) {
    StringBuilder text = new StringBuilder(new String(original, ISO_8859_1));
    for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      int from = random.nextInt(text.length() + 1);
      String piece =
          switch (random.nextInt(4)) {
            case 0 -> String.valueOf((char) random.nextInt(256));
            case 1 -> text.substring(from, Math.min(text.length(), from + 20));
            default -> PIECES.get(random.nextInt(PIECES.size()));
          };
      text.replace(at, random.nextInt(20) == 0 ? text.length() : at + random.nextInt(3), piece);
    }
    return text.toString().getBytes(ISO_8859_1);
  }
}
