topbar-open = Ouvrir…
topbar-samples = Exemples
topbar-table = <unseen>Tableau :</unseen> <b>{ $name }</b> <muted>{ $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
}</muted>
topbar-drop-hint = Dépose ou colle ton tableau n’importe où sur la page.
topbar-undo = Annuler
topbar-redo = Rétablir
welcome-first-lesson = Tu débutes ? <lesson>Suis la première leçon</lesson>.
test-on-sentence = Tester sur <testing/>
app-drop = Dépose le tableau pour construire son arbre
app-pasted = Cellules collées
app-fault = Cette partie de la page n’a pas pu s’afficher. Ton travail est conservé.
app-dismiss = Fermer
about = À propos d’Espalier
about-purpose = Regarde pousser un arbre de décision, une division à la fois, sur n’importe quel tableau.
about-privacy = Ton tableau reste sur cet ordinateur : la page n’envoie rien nulle part. Ton travail est conservé si tu recharges la page, et un nouvel onglet ne peut pas le lire. Pour l’emporter, choisis <b>Partager</b>.
about-licence = Espalier est libre : on peut l’utiliser, le copier et le modifier (licence MIT)
about-samples = D’où viennent les exemples
about-libraries = Les bibliothèques de cette page et leurs licences
present = Projeter
present-show = Afficher
present-part-beats = Chaque étape en trois temps : les rivales, la gagnante, la division
present-part-running = Le nombre de feuilles et d’erreurs
present-part-panel = Le panneau latéral
present-part-charts = Le graphique des blocs
present-part-controls = Les réglages
present-counts-only = Les effectifs seuls, sans impureté
present-exit = Quitter
present-rivals = Les questions rivales
present-more-rivals = et { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
