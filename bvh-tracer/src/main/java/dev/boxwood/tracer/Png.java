package dev.boxwood.tracer;

import com.pngencoder.PngEncoder;
import com.pngencoder.PngEncoderSrgbRenderingIntent;
import java.awt.image.BufferedImage;

/** Encodes pictures as PNG. */
public final class Png {
  // Higher levels and row prediction take longer than tracing the picture does.
  private static final int COMPRESSION_LEVEL = 2;

  private Png() {}

  /** Returns the bytes of a PNG file that is marked as sRGB. Compression runs on all cores. */
  public static byte[] encode(BufferedImage picture) {
    return new PngEncoder()
        .withBufferedImage(picture)
        .withCompressionLevel(COMPRESSION_LEVEL)
        .withSrgbRenderingIntent(PngEncoderSrgbRenderingIntent.PERCEPTUAL)
        .toBytes();
  }
}
