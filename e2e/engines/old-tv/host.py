"""A bare window of Qt WebEngine, which the tests drive through its DevTools port.

Asked for a screenshot through that port, this version crashes. So each line on standard input is
answered with one, as a line of base64. The end of the input closes the window.
"""

import sys

from PyQt5.QtCore import QBuffer, QSocketNotifier, Qt, QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

application = QApplication(["old-tv"])
view = QWebEngineView()
view.setWindowFlags(Qt.FramelessWindowHint)
view.resize(*map(int, sys.argv[1:]))
view.load(QUrl("about:blank"))
view.show()


def answer():
    if not sys.stdin.readline():
        application.quit()
        return
    picture = QBuffer()
    view.grab().save(picture, "PNG", 80)
    print(bytes(picture.data().toBase64()).decode(), flush=True)


requests = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
requests.activated.connect(answer)
application.exec_()
