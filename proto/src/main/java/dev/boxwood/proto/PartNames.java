package dev.boxwood.proto;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** How the names of objects, groups and materials are stored, and which names stand for them. */
public final class PartNames {
  private PartNames() {}

  /**
   * Returns a name with one space between its words, and with composed accents, which macOS often
   * stores apart. So names that look equal are.
   */
  public static String normalize(String name) {
    String spaced = name.replace('\t', ' ').trim();
    while (spaced.contains("  ")) {
      spaced = spaced.replace("  ", " ");
    }
    return Normalizer.normalize(spaced, Normalizer.Form.NFC);
  }

  /**
   * Returns the normalized names that choose a stored one. "g a b" puts faces in two groups, or in
   * one with a space in its name, so a group also answers to each of its words.
   */
  public static List<String> spellings(String stored, boolean group) {
    String whole = normalize(stored);
    List<String> spellings = new ArrayList<>(List.of(whole));
    if (group && whole.contains(" ")) {
      spellings.addAll(List.of(whole.split(" ", -1)));
    }
    return spellings;
  }
}
