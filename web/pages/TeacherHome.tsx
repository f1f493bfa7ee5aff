import type { JSX } from 'preact';
import { Home } from '../teacher/home/Home.tsx';
import { HomeworkPage } from '../teacher/homework/HomeworkPage.tsx';
import { TeachersOnly } from '../teacher/TeachersOnly.tsx';

export default function TeacherHome({ parts, fragment }: { parts: string[]; fragment: string }): JSX.Element {
  const [page, classId] = parts;
  return (
    <TeachersOnly>
      {(teacher) =>
        page === 'homework' ? (
          <HomeworkPage key={`${classId} ${fragment}`} classId={classId} pack={fragment} />
        ) : (
          <Home teacher={teacher} />
        )
      }
    </TeachersOnly>
  );
}
