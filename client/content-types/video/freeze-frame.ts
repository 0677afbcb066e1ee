const LONGEST_SIDE_PX = 1920;

/** Covers a video with a copy of its frame. False if the browser would not give one. */
export function freezeFrame(video: HTMLVideoElement, canvas: HTMLCanvasElement): boolean {
  const { videoWidth, videoHeight } = video;
  if (videoWidth === 0 || video.readyState < video.HAVE_CURRENT_DATA) return !canvas.hidden;

  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(videoWidth, videoHeight));
  canvas.width = Math.ceil(videoWidth * scale);
  canvas.height = Math.ceil(videoHeight * scale);
  const context = canvas.getContext('2d');
  context?.drawImage(video, 0, 0, canvas.width, canvas.height);
  // Some televisions draw video on a plane of its own, and copy nothing from it.
  canvas.hidden = !context?.getImageData(0, 0, 1, 1).data[3];
  return !canvas.hidden;
}

export function thawFrame(canvas: HTMLCanvasElement): void {
  canvas.hidden = true;
  canvas.width = 0;
}
